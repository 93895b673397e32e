package warden.server.tools;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The folders from which an agent may mount a project.
 *
 * @param working where a relative path starts
 * @param allowed what the user gave, as absolute paths
 */
public record ProjectFolders(Path working, List<Path> allowed) {
  /** The real path of a project, or a {@link Refusal} that tells nothing of what is outside. */
  Path resolve(String project) {
    Path given;
    try {
      given = working.resolve(project);
    } catch (InvalidPathException malformed) {
      throw new Arguments.Invalid("The project " + Excerpt.quoted(project) + " is not a path.");
    }
    // What is missing is judged by the nearest folder above it, whose links count as well.
    Path existing = given;
    while (existing != null && !Files.exists(existing)) {
      existing = existing.getParent();
    }
    try {
      Path real = existing == null ? null : existing.toRealPath();
      if (real == null || !isAllowed(real)) {
        throw outside(project);
      }
      if (!given.equals(existing)) {
        throw new Refusal(
            "The project %s does not exist. Give a folder or a project file; a relative path starts at %s."
                .formatted(Excerpt.quoted(project), Excerpt.of(working.toString(), 1000)));
      }
      return real;
    } catch (IOException unreachable) {
      throw outside(project);
    }
  }

  private boolean isAllowed(Path real) throws IOException {
    for (Path folder : allowed) {
      if (Files.exists(folder) && real.startsWith(folder.toRealPath())) {
        return true;
      }
    }
    return false;
  }

  private Refusal outside(String project) {
    String folders = allowed.stream().map(Path::toString).collect(Collectors.joining(", "));
    return new Refusal(
        ("The project %s is not in a folder that the user gave (%s). Ask the user to start the"
                + " server with --allow DIR.")
            .formatted(
                Excerpt.quoted(project), folders.isEmpty() ? "none" : Excerpt.of(folders, 1000)));
  }
}
