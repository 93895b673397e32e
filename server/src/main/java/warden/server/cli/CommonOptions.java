package warden.server.cli;

import static picocli.CommandLine.ScopeType.INHERIT;

import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import warden.roblox.services.Side;
import warden.server.clients.embedded.EmbeddedOptions;
import warden.server.home.Home;
import warden.server.jobs.JobId;
import warden.server.jobs.JobLimits;
import warden.server.jobs.JobRegistry;
import warden.server.tools.ClockKind;
import warden.server.tools.ToolLimits;

/** The options of every command that runs Luau, and the parts that they set up. */
final class CommonOptions {
  enum SignalBehavior {
    IMMEDIATE,
    DEFERRED
  }

  @Option(
      names = "--project",
      paramLabel = "DIR",
      scope = INHERIT,
      converter = Converters.Project.class,
      description =
          "A folder or Rojo project file to mount (default: the current folder, which a server mounts only if it holds a Rojo project).")
  private @Nullable Path project;

  @Option(
      names = "--clock",
      paramLabel = "real|virtual",
      scope = INHERIT,
      converter = Converters.ClockName.class,
      description = "A virtual clock skips ahead whenever all threads wait (default: real).")
  private ClockKind clock = ClockKind.REAL;

  @Option(
      names = "--plain",
      scope = INHERIT,
      description = "Luau and task alone, with no game, script or Roblox datatypes.")
  private boolean plain;

  @Option(
      names = "--side",
      paramLabel = "server|client",
      scope = INHERIT,
      converter = Converters.SideName.class,
      description = "Which side of a game to stand for (default: server).")
  private Side side = EmbeddedOptions.DEFAULT.side();

  @Option(
      names = "--signal-behavior",
      paramLabel = "immediate|deferred",
      scope = INHERIT,
      converter = Converters.SignalBehaviorName.class,
      description = "When handlers run (default: as the project says, or else deferred).")
  private @Nullable SignalBehavior signalBehavior;

  @Option(names = "--read-only", scope = INHERIT, description = "Refuse everything that runs code.")
  private boolean readOnly;

  @Option(names = "--no-journal", scope = INHERIT, description = "Keep no record of jobs on disk.")
  private boolean noJournal;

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

  private final ServerOptions serving = new ServerOptions();
  private final Home home;
  private final Path workingFolder;

  CommonOptions(Home home, Path workingFolder) {
    this.home = home;
    this.workingFolder = workingFolder;
  }

  Home home() {
    return home;
  }

  Path workingFolder() {
    return workingFolder;
  }

  ServerOptions serving() {
    return serving;
  }

  /** What {@code --project} gave, if anything. */
  @Nullable Path project() {
    return project;
  }

  boolean readOnly() {
    return readOnly;
  }

  boolean journals() {
    return !noJournal;
  }

  int sourceBytes() {
    return sourceBytes;
  }

  /** {@code fallbackProject} is mounted unless {@code --project} was given. */
  EmbeddedOptions embedded(@Nullable Path fallbackProject) {
    return new EmbeddedOptions(
        plain,
        clock == ClockKind.VIRTUAL,
        threadContext,
        memoryBytes,
        callDepth,
        threads,
        maxBusy,
        EmbeddedOptions.DEFAULT.budget(),
        project == null ? fallbackProject : project,
        side,
        signalBehavior == null ? null : signalBehavior == SignalBehavior.IMMEDIATE);
  }

  JobRegistry newJobRegistry() {
    return new JobRegistry(
        JobId.newPrefix(),
        new JobLimits(resultBytes, outputBytes, serving.finishedJobs, serving.finishedBytes));
  }
}
