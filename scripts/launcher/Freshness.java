import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Whether a checkout's build is newer than its sources. As a program, given the root, it answers by
 * its exit status. launch.sh asks the same of {@code find}, which starts far sooner than a JVM.
 */
final class Freshness {
  private Freshness() {}

  public static void main(String[] args) throws IOException {
    System.exit(isFresh(new Builds(Path.of(args[0]))) ? 0 : 1);
  }

  static boolean isFresh(Builds builds) throws IOException {
    if (builds.current().filter(build -> Files.exists(build.resolve(Builds.JAR))).isEmpty()) {
      return false;
    }
    FileTime started = Files.getLastModifiedTime(builds.pointer());
    for (Path source : sources(builds.root())) {
      // Folders are compared too, which catches a deleted file.
      try (Stream<Path> newer =
          Files.find(
              source,
              Integer.MAX_VALUE,
              (_, file) -> file.lastModifiedTime().compareTo(started) > 0)) {
        if (newer.findAny().isPresent()) {
          return false;
        }
      }
    }
    return true;
  }

  private static List<Path> sources(Path root) throws IOException {
    List<Path> sources = new ArrayList<>(List.of(root.resolve("pom.xml"), root.resolve("scripts")));
    for (Path module : FileTrees.list(root, "*")) {
      sources.addAll(List.of(module.resolve("pom.xml"), module.resolve("src", "main")));
    }
    for (Path part : FileTrees.list(root.resolve("connector"), "*")) {
      sources.addAll(FileTrees.list(part, "*.luau"));
    }
    return sources.stream().filter(Files::exists).toList();
  }
}
