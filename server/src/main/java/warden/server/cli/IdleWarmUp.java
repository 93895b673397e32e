package warden.server.cli;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;
import warden.luau.WarmUp;

/** Runs the engine's {@link WarmUp} once, a step at a time, while the process has nothing to do. */
final class IdleWarmUp {
  /** A host's first requests come at once, and a server that ends soon need not warm up at all. */
  private static final Duration FIRST_LOOK = Duration.ofMillis(300);

  /** Some systems count CPU time in steps of 10 ms or more. */
  private static final Duration SHORTEST_LOOK = Duration.ofMillis(30);

  private static final Duration LONGEST_LOOK = Duration.ofSeconds(1);

  private final Supplier<Duration> cpuTime;
  private final Consumer<Duration> sleep;

  IdleWarmUp(Supplier<Duration> cpuTime, Consumer<Duration> sleep) {
    this.cpuTime = cpuTime;
    this.sleep = sleep;
  }

  static void start() {
    IdleWarmUp idle = new IdleWarmUp(IdleWarmUp::cpuTimeOfProcess, IdleWarmUp::park);
    Thread.ofPlatform().name("warm-up").daemon().start(idle::run);
  }

  /** Returns once the process has used under a fifth of a core for a while. */
  void awaitQuiet() {
    for (Duration look = SHORTEST_LOOK; ; ) {
      Duration before = cpuTime.get();
      sleep.accept(look);
      if (cpuTime.get().minus(before).compareTo(look.dividedBy(5)) < 0) {
        return;
      }
      look = Collections.min(List.of(look.plus(SHORTEST_LOOK), LONGEST_LOOK));
    }
  }

  private void run() {
    sleep.accept(FIRST_LOOK);
    awaitQuiet();
    OptimiserPriority.lowerIfCoresAreFew();
    WarmUp.run(this::awaitQuiet);
  }

  private static Duration cpuTimeOfProcess() {
    return ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO);
  }

  private static void park(Duration time) {
    LockSupport.parkNanos(time.toNanos());
  }
}
