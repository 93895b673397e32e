package warden.luau.stdlib;

import java.time.ZoneId;

/** The time as scripts see it. A host can supply a virtual one. */
public interface TimeSource {
  /** The machine's own clocks. */
  TimeSource SYSTEM =
      new TimeSource() {
        private final long origin = System.nanoTime();

        @Override
        public double monotonicSeconds() {
          return (System.nanoTime() - origin) / 1e9;
        }

        @Override
        public double unixSeconds() {
          return System.currentTimeMillis() / 1e3;
        }
      };

  /** Seconds since some fixed moment, for {@code os.clock}. They never go back. */
  double monotonicSeconds();

  /** Seconds since 1970 began in UTC, for {@code os.time} and {@code os.date}. */
  double unixSeconds();

  /** The zone in which {@code os.date} gives local time. */
  default ZoneId zone() {
    return ZoneId.systemDefault();
  }
}
