package warden.server.transport;

import java.time.Duration;

/** The steps of a shutdown, which must all fit well inside the 2 s that hosts allow. */
final class Shutdown {
  /** For calls that are about to end. */
  static final Duration TIME_TO_FINISH = Duration.ofSeconds(1);

  /** For the others to say that they were stopped. */
  static final Duration TIME_TO_STOP = Duration.ofMillis(200);

  static final Duration TIME_TO_WRITE = Duration.ofMillis(200);

  private Shutdown() {}
}
