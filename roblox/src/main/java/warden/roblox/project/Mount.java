package warden.roblox.project;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import warden.luau.runtime.LuaError;
import warden.luau.runtime.LuaString;
import warden.roblox.instances.Instance;
import warden.roblox.instances.World;
import warden.roblox.reflection.ApiClass;
import warden.roblox.reflection.ApiMember;
import warden.roblox.reflection.ApiTable;

/** Keeps instances in step with a tree of {@link Node}s. What scripts did to them stays. */
final class Mount {
  /** What one update did. {@code reshaped} are the scripts below which an instance came or went. */
  record Update(List<String> warnings, Set<SourceFile> reshaped, Set<SourceFile> removed) {}

  private final World world;
  private final Disk disk;
  private final Map<Path, Instance> byFile = new HashMap<>();
  private @Nullable Node mounted;
  private Update update = newUpdate();

  Mount(World world, Disk disk) {
    this.world = world;
    this.disk = disk;
  }

  /** The first instance that a file was mounted as. */
  @Nullable Instance instanceOf(Path file) {
    return byFile.get(file);
  }

  /**
   * Mounts a tree, or changes the last one into it. {@code parent} takes a root that is no game.
   */
  Update apply(Node root, @Nullable Instance parent) {
    update = newUpdate();
    byFile.clear();
    merge(mounted == null ? List.of() : List.of(mounted), List.of(root), parent, null);
    mounted = root;
    return update;
  }

  private void merge(
      List<Node> before,
      List<Node> after,
      @Nullable Instance parent,
      @Nullable SourceFile enclosing) {
    Map<String, Deque<Node>> unmatched = new HashMap<>();
    before.forEach(
        node -> unmatched.computeIfAbsent(identity(node), _ -> new ArrayDeque<>()).add(node));
    List<@Nullable Node> matches = new ArrayList<>();
    for (Node node : after) {
      Deque<Node> candidates = unmatched.get(identity(node));
      matches.add(candidates == null ? null : candidates.poll());
    }
    boolean reshaped = matches.contains(null);
    for (Deque<Node> gone : unmatched.values()) {
      reshaped |= !gone.isEmpty();
      gone.forEach(this::unmount);
    }
    if (reshaped && enclosing != null) {
      update.reshaped.add(enclosing);
    }
    for (int i = 0; i < after.size(); i++) {
      mount(after.get(i), matches.get(i), parent, enclosing);
    }
  }

  private void mount(
      Node node, @Nullable Node old, @Nullable Instance parent, @Nullable SourceFile enclosing) {
    Instance instance = old != null ? old.instance : obtain(node, parent);
    if (instance == null) {
      return;
    }
    node.instance = instance;
    if (node.source != null) {
      instance.setOrigin(node.source);
      byFile.putIfAbsent(node.source.path(), instance);
    }
    if (describe(instance, node, old)
        && old != null
        && (node.source != null || enclosing != null)) {
      update.reshaped.add(node.source != null ? node.source : Objects.requireNonNull(enclosing));
    }
    merge(
        old == null ? List.of() : old.children,
        node.children,
        instance,
        node.source != null ? node.source : enclosing);
    if (old == null && instance.parent() == null && !instance.isA("DataModel")) {
      instance.setParent(parent);
    }
  }

  private @Nullable Instance obtain(Node node, @Nullable Instance parent) {
    ApiClass type = ApiTable.findClass(node.className);
    if (type == null || !type.isA(Instance.TYPE)) {
      warn(node, "\"" + node.className + "\" is not a class");
      return null;
    }
    if (type.isA("DataModel")) {
      return world.game();
    }
    if (type.making() == ApiClass.Making.SERVICE) {
      return world.service(type.name());
    }
    LuaString name = LuaString.name(LuaString.utf8(node.name).toLatin1());
    // Some services come with children of their own, such as Terrain.
    Instance builtIn =
        parent == null || type.making() == ApiClass.Making.CREATABLE
            ? null
            : parent.findChild(name);
    Instance instance =
        builtIn != null && builtIn.apiClass().equals(type) ? builtIn : world.create(type);
    instance.rename(name);
    return instance;
  }

  /** Sets what differs from the old description, and says whether anything did. */
  private boolean describe(Instance instance, Node node, @Nullable Node old) {
    Map<String, JsonNode> oldProperties = old == null ? Map.of() : old.properties;
    Map<String, JsonNode> oldAttributes = old == null ? Map.of() : old.attributes;
    node.properties.forEach(
        (name, json) -> {
          if (!json.equals(oldProperties.get(name))) {
            attempt(node, name, () -> PropertyValues.setProperty(instance, name, json));
          }
        });
    for (String name : oldProperties.keySet()) {
      ApiMember property = instance.apiClass().findMember(name);
      if (!node.properties.containsKey(name)
          && property != null
          && property.kind() == ApiMember.Kind.PROPERTY) {
        attempt(node, name, () -> instance.set(name, world.create(instance.apiClass()).get(name)));
      }
    }
    Set<String> attributes = new LinkedHashSet<>(node.attributes.keySet());
    attributes.addAll(oldAttributes.keySet());
    for (String name : attributes) {
      if (!Objects.equals(node.attributes.get(name), oldAttributes.get(name))) {
        attempt(
            node,
            name,
            () -> PropertyValues.setAttribute(instance, name, node.attributes.get(name)));
      }
    }
    return !node.properties.equals(oldProperties) || !node.attributes.equals(oldAttributes);
  }

  private void unmount(Node node) {
    node.children.forEach(this::unmount);
    if (node.source != null) {
      update.removed.add(node.source);
    }
    Instance instance = node.instance;
    if (instance != null && instance.apiClass().making() == ApiClass.Making.CREATABLE) {
      instance.destroy();
    }
  }

  private void attempt(Node node, String member, Runnable change) {
    try {
      change.run();
    } catch (LuaError | IllegalArgumentException misfit) {
      // The script that happened to set off the mounting is not at fault.
      String position = world.error("").getMessage();
      String message = String.valueOf(misfit.getMessage());
      String problem = message.substring(message.startsWith(position) ? position.length() : 0);
      warn(node, node.name + "." + member + " is left out: " + problem);
    }
  }

  private void warn(Node node, String problem) {
    update.warnings.add(disk.nameOf(node.where) + ": " + problem);
  }

  private static String identity(Node node) {
    return node.className.equals("DataModel") ? "" : node.className + " " + node.name;
  }

  private static Update newUpdate() {
    return new Update(new ArrayList<>(), new LinkedHashSet<>(), new LinkedHashSet<>());
  }
}
