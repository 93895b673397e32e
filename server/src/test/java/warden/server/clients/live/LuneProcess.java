package warden.server.clients.live;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A real Lune that runs a connector. Without Lune, a test that starts one is skipped. */
final class LuneProcess implements AutoCloseable {
  private static final Optional<Path> LUNE = find();

  private final Process process;
  private final Path log;

  LuneProcess(TestBridge bridge) throws IOException {
    this(bridge, ConnectorScript.setUp(bridge.home(), "lune/Main"));
  }

  LuneProcess(TestBridge bridge, String script) throws IOException {
    assumeInstalled();
    Path file = Files.createTempFile(bridge.home().path(), "connector", ".luau");
    Files.writeString(file, script);
    log = Path.of(file + ".log");
    process =
        new ProcessBuilder(LUNE.orElseThrow().toString(), "run", file.toString())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
  }

  static void assumeInstalled() {
    assumeTrue(LUNE.isPresent(), "Lune is neither on PATH nor named by $LUNE");
  }

  boolean endsWithin(Duration limit) {
    Process ended =
        process.onExit().completeOnTimeout(null, limit.toMillis(), TimeUnit.MILLISECONDS).join();
    return ended != null;
  }

  /** All that it has written. */
  String log() {
    try {
      return Files.readString(log);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }

  private static Optional<Path> find() {
    String named = System.getenv().getOrDefault("LUNE", "");
    Optional<Path> found =
        named.isEmpty()
            ? Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .map(folder -> Path.of(folder, "lune"))
                .filter(Files::isExecutable)
                .findFirst()
            : Optional.of(Path.of(named));
    if (found.isEmpty()) {
      System.err.println("Skipping the tests on Lune: it is neither on PATH nor named by $LUNE.");
    }
    return found;
  }
}
