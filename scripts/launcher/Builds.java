import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * The builds of a checkout, or the one of an archive.
 *
 * <p>Each has a folder of its own, whose files never change, so that a rebuild cannot disturb a
 * running server. The file "current" names the newest, and is as old as the start of its build.
 */
record Builds(Path root) {
  static final String JAR = "luau-warden.jar";

  /** These programs, compiled. An archive has no compiler, and warden.cmd has no time for one. */
  static final String CLASSES = "launcher";

  boolean isArchive() {
    return Files.exists(root.resolve("lib", "current"));
  }

  Path folder() {
    return isArchive() ? root.resolve("lib") : root.resolve("target", "builds");
  }

  Path pointer() {
    return folder().resolve("current");
  }

  Path log() {
    return folder().resolve("log");
  }

  Optional<Path> current() throws IOException {
    return Files.exists(pointer())
        ? Optional.of(folder().resolve(Files.readString(pointer()).strip()))
        : Optional.empty();
  }
}
