package warden.roblox.scheduler;

import java.util.function.LongSupplier;
import warden.luau.stdlib.TimeSource;

/** The time that scripts see. It follows a source, and can be made to jump ahead of it. */
public final class Clock implements TimeSource {
  static final double NANOS_PER_SECOND = 1e9;

  private final LongSupplier nanoTime;
  private final LongSupplier unixMillis;
  private final long start;
  private long skipped;

  public Clock(LongSupplier nanoTime, LongSupplier unixMillis) {
    this.nanoTime = nanoTime;
    this.unixMillis = unixMillis;
    this.start = nanoTime.getAsLong();
  }

  public static Clock system() {
    return new Clock(System::nanoTime, System::currentTimeMillis);
  }

  /** Nanoseconds since the clock was made. */
  public long now() {
    return nanoTime.getAsLong() - start + skipped;
  }

  /** Jumps to {@code time}, unless that has passed. */
  public void skipTo(long time) {
    skipped += Math.max(0, time - now());
  }

  @Override
  public double monotonicSeconds() {
    return now() / NANOS_PER_SECOND;
  }

  @Override
  public double unixSeconds() {
    return unixMillis.getAsLong() / 1e3 + skipped / NANOS_PER_SECOND;
  }
}
