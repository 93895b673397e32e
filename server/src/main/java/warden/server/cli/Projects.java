package warden.server.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import warden.roblox.project.ProjectFolder;
import warden.server.tools.ProjectFolders;

/** What a server mounts, and lets agents mount, given its options and where it was started. */
final class Projects {
  private Projects() {}

  /** The folder, if it stands for one Rojo project. */
  static @Nullable Path detect(Path folder) {
    return ProjectFolder.projectFileIn(folder) == null ? null : folder;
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
