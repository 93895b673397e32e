package warden.roblox.project;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import warden.roblox.instances.Instance;

/** One instance as the files describe it. */
final class Node {
  String name;

  /** The file to name in a complaint about it. */
  final Path where;

  final Map<String, JsonNode> properties = new LinkedHashMap<>();
  final Map<String, JsonNode> attributes = new LinkedHashMap<>();
  final List<Node> children = new ArrayList<>();
  String className;
  @Nullable SourceFile source;

  /** What it was mounted as. */
  @Nullable Instance instance;

  Node(String name, String className, Path where) {
    this.name = name;
    this.className = className;
    this.where = where;
  }

  /**
   * Takes over the properties and attributes in two JSON objects, either of which may be missing.
   */
  void describe(JsonNode newProperties, JsonNode newAttributes) {
    newProperties.properties().forEach(field -> properties.put(field.getKey(), field.getValue()));
    newAttributes.properties().forEach(field -> attributes.put(field.getKey(), field.getValue()));
  }
}
