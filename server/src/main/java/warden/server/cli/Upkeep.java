package warden.server.cli;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import warden.luau.WarmUp;

/** What a server does for its JVM, in the background. */
final class Upkeep {
  /** A host's first requests come at once, and a server that ends soon need not warm up at all. */
  private static final Duration BEFORE_WARM_UP = Duration.ofMillis(300);

  private static final Duration BETWEEN_TRIMS = Duration.ofSeconds(1);
  private static final Duration QUIET_BEFORE_TRIM = Duration.ofMillis(200);

  private Upkeep() {}

  static void start() {
    Thread.ofPlatform().name("warm-up").daemon().start(Upkeep::warmUp);
    Thread.ofPlatform().name("trimmer").daemon().start(Upkeep::keepTrimming);
  }

  private static void warmUp() {
    LockSupport.parkNanos(BEFORE_WARM_UP.toNanos());
    WarmUp.run(Idleness.ofProcess()::awaitQuiet);
  }

  private static void keepTrimming() {
    Runtime jvm = Runtime.getRuntime();
    Idleness idleness = Idleness.ofProcess();
    HeapTrimmer trimmer =
        new HeapTrimmer(
            () -> jvm.totalMemory() - jvm.freeMemory(),
            () -> idleness.staysQuietFor(QUIET_BEFORE_TRIM),
            System::gc);
    while (true) {
      LockSupport.parkNanos(BETWEEN_TRIMS.toNanos());
      trimmer.trimIfGrown();
    }
  }
}
