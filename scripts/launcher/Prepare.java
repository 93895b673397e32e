import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Makes what a launcher finds missing or stale: the jar, and its start-up cache. It takes the root
 * and the cache's file name. It is a process of its own, so that the build ends cleanly even if an
 * impatient MCP host kills the launcher.
 */
final class Prepare {
  private final Builds builds;
  private final Commands commands;

  private Prepare(Builds builds) {
    this.builds = builds;
    this.commands = new Commands(builds);
  }

  public static void main(String[] args) throws InterruptedException {
    // No Maven may go on once the lock is released.
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () -> ProcessHandle.current().descendants().forEach(ProcessHandle::destroy)));
    try {
      new Prepare(new Builds(Path.of(args[0]))).run(args[1]);
    } catch (IOException failure) {
      Commands.say("the build failed; " + failure.getMessage());
      System.exit(1);
    }
  }

  private void run(String cacheName) throws IOException, InterruptedException {
    Path folder = builds.folder();
    folder.toFile().mkdirs();
    if (!Files.isWritable(folder)) {
      if (builds.isArchive()) {
        return;
      }
      throw new IOException(folder + " is not writable");
    }
    // The system releases the lock however this process ends.
    try (FileChannel lock = FileChannel.open(folder.resolve("lock"), CREATE, WRITE)) {
      if (lock.tryLock() == null) {
        Commands.say("waiting for another build to finish");
        lock.lock();
      }
      if (!builds.isArchive() && !Freshness.isFresh(builds)) {
        buildJar();
      }
      Path cache = builds.current().orElseThrow().resolve(cacheName);
      if (!Files.exists(cache)) {
        buildCache(cache);
      }
    }
  }

  private void buildJar() throws IOException, InterruptedException {
    Commands.say("building (on first use and after a source change)");
    Path root = builds.root();
    String name = "build-" + Instant.now().getEpochSecond() + "-" + ProcessHandle.current().pid();
    Path next = Files.writeString(builds.folder().resolve("next"), name + System.lineSeparator());
    Files.deleteIfExists(builds.log());
    commands.require(
        root.resolve(Commands.ON_WINDOWS ? "mvnw.cmd" : "mvnw"),
        "-B",
        "-q",
        "-Dbuild.folder=target/launcher",
        "-Dmaven.test.skip",
        "package");
    Path build = Files.createDirectory(builds.folder().resolve(name));
    Files.move(root.resolve("server", "target", "launcher", Builds.JAR), build.resolve(Builds.JAR));
    List<Object> javac = new ArrayList<>(List.of("-d", build.resolve(Builds.CLASSES)));
    javac.addAll(FileTrees.list(root.resolve("scripts", "launcher"), "*.java"));
    Commands.tool("javac", javac.toArray());

    // A launcher may be about to open the previous jar. Older servers have theirs open already.
    Optional<Path> previous = builds.current();
    Files.move(next, builds.pointer(), ATOMIC_MOVE);
    for (Path old : FileTrees.list(builds.folder(), "build-*")) {
      if (!old.equals(build) && !previous.equals(Optional.of(old))) {
        FileTrees.delete(old);
      }
    }
  }

  /** An empty cache records a failure, so that later launches do not try again. */
  private void buildCache(Path cache) throws IOException, InterruptedException {
    Commands.say("making the start-up cache");
    Path jar = cache.resolveSibling(Builds.JAR);
    Path recording = Path.of(cache + ".conf");
    Path draft = Path.of(cache + ".new");
    String training = "@" + builds.root().resolve("scripts", "training.options");
    if (!java(jar, recording, "record", training, "warden.server.cli.Rehearsal")
        || !java(jar, recording, "create", "-XX:AOTCache=" + draft)) {
      Commands.say("could not make it, so starts will be slower; see " + builds.log());
      FileTrees.delete(draft);
      Files.createFile(draft);
    }
    FileTrees.delete(recording);
    Files.move(draft, cache, ATOMIC_MOVE);
  }

  /** An AOT cache needs the same flags when it is made and used. */
  private boolean java(Path jar, Path recording, String mode, String... last)
      throws IOException, InterruptedException {
    String java = Commands.ON_WINDOWS ? "java.exe" : "java";
    List<Object> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", java),
                "@" + builds.root().resolve("scripts", "jvm.options"),
                "-cp",
                jar,
                "-XX:AOTMode=" + mode,
                "-XX:AOTConfiguration=" + recording));
    command.addAll(List.of(last));
    return commands.succeeds(command.toArray());
  }
}
