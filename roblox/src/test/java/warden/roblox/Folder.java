package warden.roblox;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import warden.roblox.project.Project;
import warden.roblox.scheduler.TaskGroup;
import warden.roblox.services.Side;

/** A project in a temporary folder, and jobs that run on it as they do on a client. */
final class Folder {
  final Path root;
  final Rig rig;
  List<String> reloaded = List.of();
  private int jobs;

  Folder(Path root) {
    this(root, new SandboxOptions(false, root, Side.SERVER, null));
  }

  Folder(Path root, SandboxOptions options) {
    this.root = root;
    this.rig = new Rig(options);
  }

  /** Takes pairs of a path and its text. */
  Folder write(String... files) {
    try {
      for (int i = 0; i < files.length; i += 2) {
        Path file = root.resolve(files[i]);
        Files.createDirectories(file.getParent());
        Files.writeString(file, files[i + 1]);
      }
      return this;
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  TaskGroup start(String code) {
    Project.News news = rig.sandbox.refreshProject();
    reloaded = news.reloaded();
    news.warnings().forEach(warning -> rig.log.add("warning: " + warning));
    return rig.spawn("job" + ++jobs, code);
  }

  /** What a job logs in its first ten seconds, with spaces for tabs. */
  String run(String code) {
    rig.log.clear();
    start(code);
    rig.runFor(10);
    return String.join("\n", rig.log).replace('\t', ' ').replaceAll("job\\d+:", "job:");
  }
}
