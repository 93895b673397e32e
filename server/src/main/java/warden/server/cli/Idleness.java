package warden.server.cli;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Tells when the process has nothing to do: it uses under a fifth of a core. */
final class Idleness {
  /** Some systems count CPU time in steps of 10 ms or more. */
  private static final Duration SHORTEST_LOOK = Duration.ofMillis(30);

  private static final Duration LONGEST_LOOK = Duration.ofSeconds(1);

  private final Supplier<Duration> cpuTime;
  private final Consumer<Duration> sleep;

  Idleness(Supplier<Duration> cpuTime, Consumer<Duration> sleep) {
    this.cpuTime = cpuTime;
    this.sleep = sleep;
  }

  static Idleness ofProcess() {
    return new Idleness(
        () -> ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO),
        time -> LockSupport.parkNanos(time.toNanos()));
  }

  void awaitQuiet() {
    for (Duration look = SHORTEST_LOOK; !staysQuietFor(look); ) {
      look = Collections.min(List.of(look.plus(SHORTEST_LOOK), LONGEST_LOOK));
    }
  }

  boolean staysQuietFor(Duration look) {
    Duration before = cpuTime.get();
    sleep.accept(look);
    return cpuTime.get().minus(before).compareTo(look.dividedBy(5)) < 0;
  }
}
