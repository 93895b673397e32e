package warden.server.cli;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import warden.server.tools.ProjectFolders;

/** What a server mounts, and lets agents mount, given its options and where it was started. */
final class Projects {
  private Projects() {}

  /** The Rojo project in a folder, as a path to mount, or null if it has none or several. */
  static @Nullable Path detect(Path folder) {
    if (Files.isRegularFile(folder.resolve("default.project.json"))
        || Files.isRegularFile(folder.resolve("default.project.jsonc"))) {
      return folder;
    }
    File[] named = folder.toFile().listFiles((_, name) -> name.endsWith(".project.json"));
    return named != null && named.length == 1 && named[0].isFile() ? named[0].toPath() : null;
  }

  static ProjectFolders folders(Path working, @Nullable Path project, List<Path> others) {
    List<Path> allowed = new ArrayList<>();
    // Some hosts start their servers in the root folder, which no user meant to give.
    if (working.getParent() != null) {
      allowed.add(working);
    }
    if (project != null) {
      allowed.add(
          Files.isDirectory(project) ? project : Objects.requireNonNull(project.getParent()));
    }
    allowed.addAll(others);
    return new ProjectFolders(working, allowed);
  }
}
