package warden.server.cli;

import static picocli.CommandLine.ScopeType.INHERIT;

import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import warden.luau.runtime.HeapPool;
import warden.roblox.services.Side;
import warden.server.clients.Client;
import warden.server.clients.embedded.EmbeddedClient;
import warden.server.clients.embedded.EmbeddedOptions;
import warden.server.home.Home;
import warden.server.jobs.JobLimits;
import warden.server.jobs.JobRegistry;
import warden.server.tools.ToolLimits;

/** The options of every command that runs Luau, and the parts that they set up. */
final class CommonOptions {
  enum Clock {
    REAL,
    VIRTUAL
  }

  @Option(
      names = "--clock",
      paramLabel = "real|virtual",
      scope = INHERIT,
      converter = Converters.ClockName.class,
      description = "A virtual clock skips ahead whenever all threads wait (default: real).")
  private Clock clock = Clock.REAL;

  @Option(
      names = "--plain",
      scope = INHERIT,
      description = "Luau and task alone, with no game, script or Roblox datatypes.")
  private boolean plain;

  @Option(
      names = "--thread-context",
      paramLabel = "N",
      scope = INHERIT,
      converter = Converters.ThreadContext.class,
      description = "Roblox thread identity: 2 is a game script's, 5 a plugin's (default: 5).")
  private int threadContext = EmbeddedOptions.DEFAULT.threadContext();

  @Option(
      names = "--max-memory",
      paramLabel = "SIZE",
      scope = INHERIT,
      converter = Converters.MemorySize.class,
      description = "Memory for each embedded client, such as 64M or 2G (default: 512M).")
  private long memoryBytes = EmbeddedOptions.DEFAULT.maxMemoryBytes();

  @Option(
      names = "--max-busy-sec",
      paramLabel = "SEC",
      scope = INHERIT,
      converter = Converters.Seconds.class,
      description = "Stop a job that runs this long without yielding (default: never).")
  private @Nullable Duration maxBusy = EmbeddedOptions.DEFAULT.maxBusy();

  @Option(
      names = "--max-call-depth",
      paramLabel = "N",
      scope = INHERIT,
      converter = Converters.CallDepth.class,
      description = "Nested calls (default: 20000).")
  private int callDepth = EmbeddedOptions.DEFAULT.maxCallDepth();

  @Option(
      names = "--max-threads",
      paramLabel = "N",
      scope = INHERIT,
      converter = Converters.Count.class,
      description = "Live Luau threads for each client (default: 1000000).")
  private int threads = EmbeddedOptions.DEFAULT.maxThreads();

  @Option(
      names = "--max-source",
      paramLabel = "SIZE",
      scope = INHERIT,
      converter = Converters.TextSize.class,
      description = "Size of one snippet or script (default: 4M).")
  private int sourceBytes = ToolLimits.DEFAULT.sourceBytes();

  @Option(
      names = "--max-result",
      paramLabel = "SIZE",
      scope = INHERIT,
      converter = Converters.TextSize.class,
      description = "Result kept for each job (default: 4M).")
  private int resultBytes = JobLimits.DEFAULT.resultBytes();

  @Option(
      names = "--max-output",
      paramLabel = "SIZE",
      scope = INHERIT,
      converter = Converters.TextSize.class,
      description = "Output kept for each job (default: 1M).")
  private int outputBytes = JobLimits.DEFAULT.outputBytes();

  @Mixin private final ServerOptions serving = new ServerOptions();

  private final Home home;

  CommonOptions(Home home) {
    this.home = home;
  }

  Home home() {
    return home;
  }

  ServerOptions serving() {
    return serving;
  }

  int sourceBytes() {
    return sourceBytes;
  }

  /** The client that always exists. It gets ready on its own thread. */
  Client startClient() {
    EmbeddedOptions options =
        new EmbeddedOptions(
            plain,
            clock == Clock.VIRTUAL,
            threadContext,
            memoryBytes,
            callDepth,
            threads,
            maxBusy,
            EmbeddedOptions.DEFAULT.budget(),
            null,
            Side.SERVER,
            null);
    return new EmbeddedClient("embedded", options, HeapPool.ofJvm());
  }

  /** Its ids start with six random hex digits, so that one from another server is not found. */
  JobRegistry newJobRegistry() {
    JobLimits limits =
        new JobLimits(
            resultBytes,
            outputBytes,
            JobLimits.DEFAULT.finishedJobs(),
            JobLimits.DEFAULT.finishedBytes());
    int prefix = ThreadLocalRandom.current().nextInt(1 << 20, 1 << 24);
    return new JobRegistry(Integer.toHexString(prefix), limits);
  }
}
