package warden.server.cli;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Lowers the priority of C2, the JVM's optimising compiler, on a Linux machine with few cores.
 *
 * <p>A hot snippet keeps three other threads busy: its own, our compiler's and C1's. It waits for
 * those, but hardly for C2, which takes ten times as long. No JVM flag tells C2 from C1.
 */
final class OptimiserPriority {
  private static final int ENOUGH_CORES = 4;
  private static final String NICENESS = "10";

  private OptimiserPriority() {}

  static void lowerIfCoresAreFew() {
    if (Runtime.getRuntime().availableProcessors() >= ENOUGH_CORES) {
      return;
    }
    try (DirectoryStream<Path> all = Files.newDirectoryStream(Path.of("/proc/self/task"))) {
      for (Path thread : all) {
        if (Files.readString(thread.resolve("comm")).startsWith("C2 Compiler")) {
          new ProcessBuilder("renice", "-n", NICENESS, "-p", thread.getFileName().toString())
              .redirectOutput(Redirect.DISCARD)
              .redirectError(Redirect.DISCARD)
              .start();
        }
      }
    } catch (IOException noProcOrNoRenice) {
      // Only speed depends on it.
    }
  }
}
