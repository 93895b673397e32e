package warden.roblox.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaThread;
import warden.roblox.instances.Instance;
import warden.roblox.instances.World;

/** A project on disk, and the instances that are made from it when they are first needed. */
public final class ProjectFolder {
  private static final int MOST_WARNINGS = 10;

  private final Path location;
  private @Nullable Disk disk;
  private @Nullable Watchlist sources;
  private @Nullable Path projectFile;

  /** What the project file describes, in the game. */
  private @Nullable Tree rojo;

  /** The folder as it is, for files that name {@code script} and are in no Rojo tree. */
  private @Nullable Tree plain;

  private List<String> lastWarnings = List.of();

  /** {@code location} is a folder or a project file. Nothing is read yet. */
  public ProjectFolder(Path location) {
    this.location = location;
  }

  /** The project file that a folder stands for: the default one, or its only one. */
  public static @Nullable Path projectFileIn(Path folder) {
    for (String name : TreeReader.DEFAULT_PROJECTS) {
      if (Files.isRegularFile(folder.resolve(name))) {
        return folder.resolve(name);
      }
    }
    String[] others =
        folder
            .toFile()
            .list((_, name) -> name.endsWith(".project.json") || name.endsWith(".project.jsonc"));
    return others != null && others.length == 1 ? folder.resolve(others[0]) : null;
  }

  /**
   * Puts the Rojo project's instances in the game, unless they are there.
   *
   * @throws LuaError if the project file cannot be read
   */
  public void mount(World world, LuaThread running) {
    try {
      if (rojo == null && isRojoProject()) {
        Tree tree = new Tree(world, disk(), projectFile);
        for (String warning : fresh(tree.update().warnings())) {
          world.tasks().console().warn(running, LuaString.utf8(warning));
        }
        rojo = tree;
      }
    } catch (ProjectError problem) {
      throw world.error(LuaString.utf8(problem.problem()).toLatin1());
    }
  }

  public boolean wantsImmediateSignals() {
    return rojo != null && rojo.wantsImmediateSignals();
  }

  /** The text of the Luau file that errors call {@code name}; null if the project has none. */
  public byte @Nullable [] findSource(String name) {
    if (!name.endsWith(".luau") && !name.endsWith(".lua")) {
      return null;
    }
    try {
      Path file = realPathIfInside(disk().root().resolve(name));
      return file == null ? null : disk().asText(file, read(file));
    } catch (ProjectError | InvalidPathException unreadable) {
      return null;
    }
  }

  Disk disk() {
    if (disk == null) {
      try {
        Path real = location.toRealPath();
        boolean isFolder = Files.isDirectory(real);
        projectFile = isFolder ? projectFileIn(real) : real;
        disk = new Disk(isFolder ? real : Objects.requireNonNull(real.getParent()));
      } catch (IOException missing) {
        throw new ProjectError("cannot open the project " + location);
      }
    }
    return disk;
  }

  boolean isRojoProject() {
    disk();
    return projectFile != null;
  }

  /** Reads a file that a module is made from, and watches it. */
  byte[] read(Path file) {
    if (sources == null) {
      sources = new Watchlist(disk());
    }
    return sources.read(file);
  }

  @Nullable Path realPathIfInside(Path file) {
    try {
      return disk().real(file.toAbsolutePath());
    } catch (ProjectError outside) {
      return null;
    }
  }

  @Nullable Instance instanceInGame(Path file) {
    return rojo == null ? null : rojo.instanceOf(file);
  }

  /** A file's instance in the game, or failing that in the plain tree. */
  @Nullable Instance instanceOf(World world, Path file) {
    Instance instance = instanceInGame(file);
    if (instance != null || !disk().contains(file)) {
      return instance;
    }
    if (plain == null) {
      Tree tree = new Tree(world, disk(), null);
      tree.update();
      plain = tree;
    }
    return plain.instanceOf(file);
  }

  boolean isMountedAs(Path file, Instance script) {
    return script.equals(instanceInGame(file))
        || (plain != null && script.equals(plain.instanceOf(file)));
  }

  /** Updates the instances, and gives the files whose modules are now stale. */
  Set<Path> catchUp(List<String> warnings) {
    Set<Path> stale = new LinkedHashSet<>(sources == null ? List.of() : sources.takeChanged());
    for (Tree tree : new Tree[] {rojo, plain}) {
      try {
        if (tree != null && tree.isStale()) {
          Mount.Update update = tree.update();
          update.removed().forEach(file -> stale.add(file.path()));
          update.reshaped().forEach(file -> stale.add(file.path()));
          warnings.addAll(tree.equals(rojo) ? fresh(update.warnings()) : List.of());
        }
      } catch (ProjectError problem) {
        warnings.add(problem.problem() + "; the instances stay as they were");
      }
    }
    return stale;
  }

  /** Those that the last mounting did not give too. */
  private List<String> fresh(List<String> warnings) {
    List<String> news = new ArrayList<>(warnings);
    news.removeAll(new HashSet<>(lastWarnings));
    lastWarnings = warnings;
    if (news.size() > MOST_WARNINGS) {
      int more = news.size() - MOST_WARNINGS;
      news = new ArrayList<>(news.subList(0, MOST_WARNINGS));
      news.add("and " + more + " more problems in the project");
    }
    return news;
  }
}
