package warden.server.cli;

import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;

/**
 * Collects old garbage. Left alone, the serial collector does so only when the heap has reached its
 * limit, which is a quarter of the machine's memory.
 */
final class HeapTrimmer {
  private static final long SPARE_BYTES_WHEN_IDLE = 64L << 20;

  /** A collection holds up every client, so a busy server has more room. */
  private static final long SPARE_BYTES_WHEN_BUSY = 256L << 20;

  private final LongSupplier usedBytes;
  private final BooleanSupplier isIdle;
  private final Runnable collect;
  private long liveBytes;

  HeapTrimmer(LongSupplier usedBytes, BooleanSupplier isIdle, Runnable collect) {
    this.usedBytes = usedBytes;
    this.isIdle = isIdle;
    this.collect = collect;
  }

  void trimIfGrown() {
    long used = usedBytes.getAsLong();
    // Someone else may have collected.
    liveBytes = Math.min(liveBytes, used);
    long spare = used - 2 * liveBytes;
    if (spare > SPARE_BYTES_WHEN_BUSY || (spare > SPARE_BYTES_WHEN_IDLE && isIdle.getAsBoolean())) {
      collect.run();
      liveBytes = usedBytes.getAsLong();
    }
  }
}
