package warden.server.clients.embedded;

import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import warden.roblox.services.Side;

/**
 * How an embedded client is set up.
 *
 * @param plain Luau and {@code task} alone, with no {@code game} or {@code Instance}
 * @param virtualClock whether time jumps ahead when all threads wait and a caller does too
 * @param threadContext the identity of jobs that name none
 * @param maxBusy how long a job may run without yielding before it is stopped; null for ever
 * @param budget how long code that no call waits on stays atomic
 * @param project a folder or a Rojo project file to mount
 * @param immediateSignals null to follow the project, and otherwise defer them
 */
public record EmbeddedOptions(
    boolean plain,
    boolean virtualClock,
    int threadContext,
    long maxMemoryBytes,
    int maxCallDepth,
    int maxThreads,
    @Nullable Duration maxBusy,
    Duration budget,
    @Nullable Path project,
    Side side,
    @Nullable Boolean immediateSignals) {
  public static final EmbeddedOptions DEFAULT =
      new EmbeddedOptions(
          false,
          false,
          5,
          512L << 20,
          20_000,
          1_000_000,
          null,
          Duration.ofSeconds(1),
          null,
          Side.SERVER,
          null);
}
