import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.jar.JarFile;

/**
 * Packs the current build with a runtime for this system, and prints the archive's path. It takes
 * the root. The start-up cache is left to the first launch, since it fits only one machine.
 */
final class Archive {
  private static final String FOLDER = "luau-warden";

  private static final List<String> SHIPPED =
      List.of(
          "warden",
          "warden.cmd",
          "scripts/launch.sh",
          "scripts/launch.cmd",
          "scripts/jvm.options",
          "scripts/training.options",
          "LICENSE",
          "README.md",
          "CHANGELOG.md",
          "docs",
          "examples");

  /** For Jackson's optional java.beans annotations, and for the MCP SDK's client. */
  private static final List<String> UNUSED_MODULES = List.of("java.desktop", "java.net.http");

  private Archive() {}

  public static void main(String[] args) throws InterruptedException {
    try {
      System.out.println(pack(new Builds(Path.of(args[0]))));
    } catch (IOException failure) {
      Commands.say("could not make the archive; " + failure.getMessage());
      System.exit(1);
    }
  }

  private static Path pack(Builds builds) throws IOException, InterruptedException {
    Commands.say("making the archive");
    Path build = builds.current().orElseThrow();
    Path jar = build.resolve(Builds.JAR);
    Path archive = builds.root().resolve("target", name(jar));
    Path stage = Files.createTempDirectory(archive.getParent(), "archive");
    try {
      Path top = stage.resolve(FOLDER);
      for (String path : SHIPPED) {
        FileTrees.copy(builds.root().resolve(path), top.resolve(path));
      }
      for (Path path : List.of(jar, build.resolve(Builds.CLASSES), builds.pointer())) {
        FileTrees.copy(path, top.resolve("lib").resolve(builds.folder().relativize(path)));
      }
      Commands.tool(
          "jlink",
          "--add-modules=" + modules(jar),
          "--strip-java-debug-attributes",
          "--no-header-files",
          "--no-man-pages",
          "--output=" + top.resolve("runtime"));
      if (Commands.ON_WINDOWS) {
        Commands.tool("jar", "-cMf", archive, "-C", stage, FOLDER);
      } else {
        new Commands(builds).require("tar", "-czf", archive, "-C", stage, FOLDER);
      }
      return archive;
    } finally {
      FileTrees.delete(stage);
    }
  }

  private static String name(Path jar) throws IOException {
    try (JarFile file = new JarFile(jar.toFile())) {
      return "%s-%s-%s-%s.%s"
          .formatted(
              FOLDER,
              file.getManifest().getMainAttributes().getValue("Implementation-Version"),
              System.getProperty("os.name").split(" ")[0].toLowerCase(Locale.ROOT),
              System.getProperty("os.arch"),
              Commands.ON_WINDOWS ? "zip" : "tar.gz");
    }
  }

  private static String modules(Path jar) throws IOException {
    String needed = Commands.tool("jdeps", "--print-module-deps", "--ignore-missing-deps", jar);
    List<String> modules = new ArrayList<>(List.of(needed.split(",")));
    modules.removeAll(UNUSED_MODULES);
    return String.join(",", modules);
  }
}
