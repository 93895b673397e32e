package warden.roblox.project;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import warden.roblox.reflection.ApiClass;
import warden.roblox.reflection.ApiTable;

/** Reads one Rojo project file, and what it names, into {@link Node}s. */
final class ProjectFile {
  private static final Map<String, Set<String>> IMPLIED_CLASSES =
      Map.of(
          "StarterPlayer",
          Set.of("StarterPlayerScripts", "StarterCharacterScripts"),
          "Workspace",
          Set.of("Terrain"));

  private final TreeReader reader;
  private final Path file;
  private final Path folder;
  private final JsonNode json;
  private final FileRules rules;

  ProjectFile(TreeReader reader, Path file, FileRules outer) {
    this.reader = reader;
    this.file = file;
    this.folder = Objects.requireNonNull(file.getParent());
    this.json = reader.json(file);
    try {
      this.rules = outer.inside(json, folder);
    } catch (IllegalArgumentException invalid) {
      throw reader.disk.unreadable(file, "one of its syncRules or globIgnorePaths is not valid");
    }
  }

  /** Its tree, under the project's own name if it has one, or else {@code fallbackName}. */
  Node read(String fallbackName) {
    String name = json.path("name").asString(fallbackName);
    if (!json.path("tree").isObject()) {
      throw reader.disk.unreadable(file, "it has no \"tree\"");
    }
    Node root = reader.within(file, () -> node(json.path("tree"), name, ""));
    if (root == null) {
      throw reader.disk.unreadable(file, "the $path of its tree does not exist");
    }
    return root;
  }

  private @Nullable Node node(JsonNode description, String name, String parentClass) {
    String className = description.path("$className").asString(impliedClass(name, parentClass));
    Node node = description.has("$path") ? fromPath(description.path("$path"), name) : null;
    if (node == null && className.isEmpty()) {
      if (!description.has("$path")) {
        throw reader.disk.unreadable(
            file,
            "\""
                + name
                + "\" needs a $className or a $path, since it is not a service in a DataModel");
      }
      return null;
    }
    if (node == null) {
      node = new Node(name, className, file);
    } else if (node.className.equals("Folder") && !className.isEmpty()) {
      node.className = className;
    }
    node.describe(description.path("$properties"), description.path("$attributes"));
    for (Map.Entry<String, JsonNode> field : description.properties()) {
      Node child =
          field.getKey().startsWith("$")
              ? null
              : node(field.getValue(), field.getKey(), node.className);
      if (child != null) {
        node.children.add(child);
      }
    }
    return node;
  }

  private @Nullable Node fromPath(JsonNode path, String name) {
    String written = (path.isObject() ? path.path("optional") : path).asString("");
    Path named;
    try {
      named = folder.resolve(written.replace('\\', '/')).normalize();
    } catch (InvalidPathException invalid) {
      throw reader.disk.unreadable(file, "the $path of \"" + name + "\" is not a valid path");
    }
    Path real = reader.disk.allow(named);
    reader.watched.noteExistence(named, real != null);
    if (real == null) {
      if (!path.isObject()) {
        reader.warnings.add(
            reader.disk.nameOf(file) + " names " + written + ", which does not exist");
      }
      return null;
    }

    Node node = reader.read(real, name, rules);
    if (node != null) {
      node.name = name;
    }
    return node;
  }

  private static String impliedClass(String name, String parentClass) {
    ApiClass type = parentClass.equals("DataModel") ? ApiTable.findClass(name) : null;
    boolean service = type != null && type.making() == ApiClass.Making.SERVICE;
    return service || IMPLIED_CLASSES.getOrDefault(parentClass, Set.of()).contains(name)
        ? name
        : "";
  }
}
