package warden.server.journal;

import java.time.Instant;

/** Times in ISO 8601, to the millisecond. Thread-safe. */
final class Timestamps {
  /** The JDK's formatter is slow until it is compiled, so it is asked once a second. */
  private record Second(long sinceEpoch, String text) {}

  private static volatile Second latest = new Second(-1, "");

  private Timestamps() {}

  static String of(long epochMillis) {
    Second second = latest;
    long seconds = epochMillis / 1000;
    if (second.sinceEpoch != seconds) {
      second = new Second(seconds, Instant.ofEpochSecond(seconds).toString().replace('Z', '.'));
      latest = second;
    }
    return second.text + Long.toString(1000 + epochMillis % 1000).substring(1) + 'Z';
  }
}
