package warden.roblox.project;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.StringNode;
import warden.roblox.project.FileRules.Use;

/** Reads files and folders into {@link Node}s, by Rojo's rules. It opens no script. */
final class TreeReader {
  static final List<String> DEFAULT_PROJECTS =
      List.of("default.project.json", "default.project.jsonc");

  private static final int MOST_ENTRIES = 200_000;
  private static final int DEEPEST = 200;
  private static final Set<Use> INIT_USES =
      Set.of(Use.MODULE_SCRIPT, Use.SERVER_SCRIPT, Use.CLIENT_SCRIPT, Use.PLUGIN_SCRIPT);

  final Disk disk;

  /** What the tree was made from. */
  final Watchlist watched;

  /** What was left out, and why. */
  final List<String> warnings = new ArrayList<>();

  private final Set<Path> open = new HashSet<>();
  private final boolean plainFolder;
  private int entries;

  /** In a plain folder, hidden folders and project files are passed over. */
  TreeReader(Disk disk, boolean plainFolder) {
    this.disk = disk;
    this.watched = new Watchlist(disk);
    this.plainFolder = plainFolder;
  }

  /** The node of a real path, or null if Rojo makes nothing of it. */
  @Nullable Node read(Path path, @Nullable String name, FileRules rules) {
    if (Files.isDirectory(path)) {
      return folder(path, name != null ? name : String.valueOf(path.getFileName()), rules);
    }
    FileRules.Match match = rules.match(path);
    Node node = file(path, match.use(), name != null ? name : match.name(), rules);
    if (node != null) {
      applyMeta(node, path, match.name(), Files::exists);
    }
    return node;
  }

  JsonNode json(Path file) {
    JsonNode json = DataFormat.JSON.parse(disk, file, watched.read(file));
    if (!json.isObject()) {
      throw disk.unreadable(file, "it must hold a JSON object");
    }
    return json;
  }

  /** Reads something that may turn out to hold itself, through a link or a project file. */
  <T> T within(Path path, Supplier<T> reading) {
    if (open.size() > DEEPEST || !open.add(path)) {
      throw disk.unreadable(path, "it contains itself, or lies too deep");
    }
    try {
      return reading.get();
    } finally {
      open.remove(path);
    }
  }

  private Node folder(Path folder, String name, FileRules rules) {
    List<Path> listing = watched.list(folder);
    Set<Path> present = new HashSet<>(listing);
    for (String project : DEFAULT_PROJECTS) {
      Path file = folder.resolve(project);
      if (!plainFolder && present.contains(file) && !open.contains(file)) {
        return new ProjectFile(this, file, rules).read(name);
      }
    }
    return within(folder, () -> contents(folder, name, listing, present, rules));
  }

  private Node contents(
      Path folder, String name, List<Path> listing, Set<Path> present, FileRules rules) {
    Node node = new Node(name, "Folder", folder);
    for (Path entry : listing) {
      if (++entries > MOST_ENTRIES) {
        throw new ProjectError("the project has more than " + MOST_ENTRIES + " files");
      }
      if (isPassedOver(entry) || rules.ignores(entry)) {
        continue;
      }
      try {
        addEntry(node, entry, present, rules);
      } catch (ProjectError problem) {
        if (entries > MOST_ENTRIES) {
          throw problem;
        }
        warnings.add(problem.problem());
      }
    }
    applyMeta(node, folder.resolve("init"), "init", present::contains);
    return node;
  }

  private void addEntry(Node parent, Path entry, Set<Path> present, FileRules rules) {
    boolean isFolder = Files.isDirectory(entry);
    FileRules.Match match = rules.match(entry);
    if (!isFolder && match.use() == Use.IGNORE) {
      return;
    }
    Path real = Files.isRegularFile(entry, LinkOption.NOFOLLOW_LINKS) ? entry : disk.real(entry);
    if (isFolder) {
      parent.children.add(folder(real, String.valueOf(entry.getFileName()), rules));
    } else if (match.name().equals("init") && INIT_USES.contains(match.use())) {
      makeScript(parent, real, match.use(), rules);
    } else {
      Node child = file(real, match.use(), match.name(), rules);
      if (child != null) {
        parent.children.add(child);
        applyMeta(child, entry, match.name(), present::contains);
      }
    }
  }

  private boolean isPassedOver(Path entry) {
    String name = String.valueOf(entry.getFileName());
    return name.equals(".git")
        || (plainFolder && (name.startsWith(".") || name.equals("node_modules")));
  }

  private @Nullable Node file(Path file, Use use, String name, FileRules rules) {
    Node node = new Node(name, "ModuleScript", file);
    switch (use) {
      case IGNORE -> {
        return null;
      }
      case PROJECT -> {
        return plainFolder || open.contains(file)
            ? null
            : new ProjectFile(this, file, rules).read(name);
      }
      case JSON_MODEL -> {
        return model(json(file), name, file);
      }
      case RBXM, RBXMX -> {
        warnings.add(disk.nameOf(file) + " is left out: binary and XML models are not read");
        return null;
      }
      case JSON, TOML, YAML -> node.source = new SourceFile(file, DataFormat.valueOf(use.name()));
      case CSV -> node.className = "LocalizationTable";
      case TEXT -> {
        node.className = "StringValue";
        String text = new String(disk.asText(file, watched.read(file)), StandardCharsets.UTF_8);
        node.properties.put("Value", StringNode.valueOf(text.replace("\r\n", "\n")));
      }
      default -> makeScript(node, file, use, rules);
    }
    return node;
  }

  private static void makeScript(Node node, Path file, Use use, FileRules rules) {
    String context =
        switch (use) {
          case PLUGIN_SCRIPT -> "Plugin";
          case RUN_CONTEXT_SERVER_SCRIPT -> "Server";
          case RUN_CONTEXT_CLIENT_SCRIPT -> "Client";
          case SERVER_SCRIPT -> rules.legacyScripts() ? null : "Server";
          case CLIENT_SCRIPT -> rules.legacyScripts() ? null : "Client";
          default -> null;
        };
    boolean local =
        context == null && (use == Use.CLIENT_SCRIPT || use == Use.LEGACY_CLIENT_SCRIPT);
    node.className = use == Use.MODULE_SCRIPT ? "ModuleScript" : local ? "LocalScript" : "Script";
    node.source = new SourceFile(file, null);
    if (context != null) {
      node.properties.put("RunContext", StringNode.valueOf(context));
    }
  }

  private Node model(JsonNode json, String name, Path file) {
    String className = either(json, "className").asString("");
    if (className.isEmpty()) {
      throw disk.unreadable(file, "\"" + name + "\" has no className");
    }
    Node node = new Node(name, className, file);
    node.describe(either(json, "properties"), json.path("attributes"));
    for (JsonNode child : either(json, "children")) {
      node.children.add(
          model(
              child,
              either(child, "name").asString(either(child, "className").asString("")),
              file));
    }
    return node;
  }

  /** A model's fields may start with a capital. */
  private static JsonNode either(JsonNode json, String field) {
    return json.has(field)
        ? json.path(field)
        : json.path(Character.toUpperCase(field.charAt(0)) + field.substring(1));
  }

  private void applyMeta(Node node, Path beside, String name, Predicate<Path> exists) {
    for (String ending : List.of(".meta.json", ".meta.jsonc")) {
      Path file = beside.resolveSibling(name + ending);
      if (exists.test(file)) {
        JsonNode meta = json(file);
        node.describe(meta.path("properties"), meta.path("attributes"));
        if (node.className.equals("Folder")) {
          node.className = meta.path("className").asString("Folder");
        }
      }
    }
  }
}
