package warden.roblox.project;

import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** What Rojo makes of a file, by its name and by the settings of the projects around it. */
record FileRules(List<Custom> custom, List<Glob> ignored, boolean legacyScripts) {
  static final FileRules DEFAULT = new FileRules(List.of(), List.of(), true);

  /** Named as in a project's {@code syncRules}, but for the underscores. */
  enum Use {
    SERVER_SCRIPT,
    CLIENT_SCRIPT,
    PLUGIN_SCRIPT,
    MODULE_SCRIPT,
    LEGACY_SERVER_SCRIPT,
    LEGACY_CLIENT_SCRIPT,
    RUN_CONTEXT_SERVER_SCRIPT,
    RUN_CONTEXT_CLIENT_SCRIPT,
    PROJECT,
    JSON_MODEL,
    JSON,
    TOML,
    YAML,
    CSV,
    TEXT,
    RBXM,
    RBXMX,
    IGNORE
  }

  /** A file's use, and the name of its instance. */
  record Match(Use use, String name) {}

  record Custom(Glob pattern, @Nullable Glob exclude, Use use, String suffix) {}

  /** A pattern for paths below {@code base}. */
  record Glob(Path base, PathMatcher matcher) {
    static Glob of(Path base, String pattern) {
      // In Rojo's globs a star crosses folders, and "**/" may stand for none.
      String java = pattern.replace("**/", "\0").replaceAll("\\*+", "**").replace("\0", "{,**/}");
      return new Glob(base, FileSystems.getDefault().getPathMatcher("glob:" + java));
    }

    boolean matches(Path path) {
      return Objects.equals(path.getRoot(), base.getRoot())
          && matcher.matches(base.relativize(path));
    }
  }

  private record Ending(Use use, List<String> suffixes) {
    Ending(Use use, String... suffixes) {
      this(use, List.of(suffixes));
    }
  }

  /** The first that fits counts. */
  private static final List<Ending> ENDINGS =
      List.of(
          new Ending(Use.SERVER_SCRIPT, ".server.luau", ".server.lua"),
          new Ending(Use.CLIENT_SCRIPT, ".client.luau", ".client.lua"),
          new Ending(Use.PLUGIN_SCRIPT, ".plugin.luau", ".plugin.lua"),
          new Ending(Use.MODULE_SCRIPT, ".luau", ".lua"),
          new Ending(Use.PROJECT, ".project.json", ".project.jsonc"),
          new Ending(Use.JSON_MODEL, ".model.json", ".model.jsonc"),
          new Ending(Use.IGNORE, ".meta.json", ".meta.jsonc"),
          new Ending(Use.JSON, ".json", ".jsonc"),
          new Ending(Use.TOML, ".toml"),
          new Ending(Use.YAML, ".yaml", ".yml"),
          new Ending(Use.CSV, ".csv"),
          new Ending(Use.TEXT, ".txt"),
          new Ending(Use.RBXM, ".rbxm"),
          new Ending(Use.RBXMX, ".rbxmx"));

  /**
   * The rules inside a project, which keeps the outer ones' ignored paths but not their rules.
   *
   * @throws IllegalArgumentException for a setting that is not valid
   */
  FileRules inside(JsonNode project, Path folder) {
    List<Glob> allIgnored = new ArrayList<>(ignored);
    project
        .path("globIgnorePaths")
        .forEach(glob -> allIgnored.add(Glob.of(folder, glob.asString(""))));
    List<Custom> rules = new ArrayList<>();
    for (JsonNode rule : project.path("syncRules")) {
      rules.add(
          new Custom(
              Glob.of(folder, rule.path("pattern").asString("")),
              rule.has("exclude") ? Glob.of(folder, rule.path("exclude").asString("")) : null,
              Use.valueOf(
                  rule.path("use")
                      .asString("")
                      .replaceAll("([A-Z])", "_$1")
                      .toUpperCase(Locale.ROOT)),
              rule.path("suffix").asString("")));
    }
    return new FileRules(
        rules, allIgnored, project.path("emitLegacyScripts").asBoolean(legacyScripts));
  }

  boolean ignores(Path path) {
    return ignored.stream().anyMatch(glob -> glob.matches(path));
  }

  Match match(Path file) {
    String name = String.valueOf(file.getFileName());
    for (Custom rule : custom) {
      if (rule.pattern.matches(file) && (rule.exclude == null || !rule.exclude.matches(file))) {
        int end =
            !rule.suffix.isEmpty() && name.endsWith(rule.suffix)
                ? name.length() - rule.suffix.length()
                : name.lastIndexOf('.');
        return new Match(rule.use, end < 0 ? name : name.substring(0, end));
      }
    }
    for (Ending ending : ENDINGS) {
      for (String suffix : ending.suffixes) {
        if (name.endsWith(suffix)) {
          return new Match(ending.use, name.substring(0, name.length() - suffix.length()));
        }
      }
    }
    return new Match(Use.IGNORE, name);
  }
}
