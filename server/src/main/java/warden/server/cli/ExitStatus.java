package warden.server.cli;

/** The exit statuses, which are those that shells and {@code timeout} use. */
final class ExitStatus {
  static final int OK = 0;
  static final int FAILED = 1;
  static final int MISUSE = 2;
  static final int TIMED_OUT = 124;
  static final int BROKEN_PIPE = 141;

  private ExitStatus() {}
}
