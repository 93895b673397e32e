package warden.roblox.project;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import warden.luau.runtime.LuaString;
import warden.roblox.instances.Instance;

/** What a string given to {@code require} stands for, among instances or on disk. */
final class RequirePath {
  private static final List<String> CANDIDATES =
      List.of(".luau", ".lua", "/init.luau", "/init.lua");
  private static final int LONGEST_ALIAS_CHAIN = 20;

  private final String written;
  private final List<String> steps;

  RequirePath(String written) {
    this.written = written;
    this.steps = split(written);
    String first = steps.getFirst();
    if (!first.equals(".") && !first.equals("..") && !first.startsWith("@")) {
      throw failure("a path must start with ./, ../ or @");
    }
  }

  boolean startsAtGame() {
    return steps.getFirst().equalsIgnoreCase("@game");
  }

  /**
   * The instance that Roblox would find, if there is one. {@code start} is the script or the game.
   */
  @Nullable Instance findFrom(Instance start) {
    String first = steps.getFirst();
    boolean named = first.startsWith("@");
    if (named && !startsAtGame() && !first.equalsIgnoreCase("@self")) {
      return null;
    }
    Instance at = named ? start : start.parent();
    for (String step : steps.subList(named ? 1 : 0, steps.size())) {
      if (at != null && !step.equals(".") && !step.isEmpty()) {
        at = step.equals("..") ? at.parent() : at.findChild(LuaString.utf8(step));
      }
    }
    return at;
  }

  /**
   * The real path of the file.
   *
   * @param from the file that requires it; null for a snippet, which stands in the root
   * @param settings reads a {@code .luaurc}
   */
  Path findOnDisk(Disk disk, @Nullable Path from, Function<Path, JsonNode> settings) {
    try {
      Path self = from == null ? disk.root() : modulePath(from);
      Path folder = from == null ? disk.root() : Objects.requireNonNullElse(self.getParent(), self);
      Path target =
          steps.getFirst().equalsIgnoreCase("@self")
              ? follow(self, steps, 1)
              : expand(
                  disk,
                  from == null ? folder : Objects.requireNonNull(from.getParent()),
                  folder,
                  steps,
                  settings,
                  0);
      return fileOf(disk, target);
    } catch (InvalidPathException invalid) {
      throw failure("it is not a valid path");
    }
  }

  ProjectError failure(String why) {
    return new ProjectError("cannot require \"" + written + "\": " + why);
  }

  /**
   * {@code home} is where the search for an alias starts, and {@code folder} what {@code ./} is.
   */
  private Path expand(
      Disk disk,
      Path home,
      Path folder,
      List<String> path,
      Function<Path, JsonNode> settings,
      int depth) {
    String first = path.getFirst();
    if (!first.startsWith("@")) {
      return follow(first.isEmpty() ? Objects.requireNonNull(folder.getRoot()) : folder, path, 0);
    }
    if (depth > LONGEST_ALIAS_CHAIN) {
      throw failure("its aliases lead in a circle");
    }
    for (Path at = home; at != null && disk.contains(at); at = at.getParent()) {
      Path file = at.resolve(".luaurc");
      if (!Files.isRegularFile(file)) {
        continue;
      }
      for (Map.Entry<String, JsonNode> alias : settings.apply(file).path("aliases").properties()) {
        if (first.equalsIgnoreCase("@" + alias.getKey())) {
          return follow(
              expand(disk, at, at, split(alias.getValue().asString("")), settings, depth + 1),
              path,
              1);
        }
      }
    }
    throw failure("no .luaurc in the project defines the alias " + first);
  }

  private Path fileOf(Disk disk, Path target) {
    List<Path> candidates =
        CANDIDATES.stream().map(ending -> Path.of(target + ending)).filter(disk::contains).toList();
    if (candidates.isEmpty()) {
      throw failure("it lies outside the project (see --project)");
    }
    List<Path> found = candidates.stream().filter(Files::isRegularFile).toList();
    if (found.size() > 1) {
      throw failure(
          "it could be " + disk.nameOf(found.get(0)) + " or " + disk.nameOf(found.get(1)));
    }
    if (found.isEmpty()) {
      boolean hasEnding = written.endsWith(".luau") || written.endsWith(".lua");
      throw failure(
          hasEnding
              ? "leave out the file's ending"
              : "there is no "
                  + disk.nameOf(target)
                  + ".luau or .lua, and no init file in a folder of that name");
    }
    return disk.real(found.getFirst());
  }

  /** A file without its ending; an init file stands for its folder. */
  private static Path modulePath(Path file) {
    String name = String.valueOf(file.getFileName());
    String bare = name.replaceFirst("(\\.(server|client|plugin))?\\.luau?$", "");
    return bare.equals("init")
        ? Objects.requireNonNull(file.getParent())
        : file.resolveSibling(bare);
  }

  private static Path follow(Path start, List<String> path, int from) {
    Path at = start;
    for (String step : path.subList(from, path.size())) {
      at = at.resolve(step);
    }
    return at.normalize();
  }

  private static List<String> split(String path) {
    return List.of(path.split("[/\\\\]", -1));
  }
}
