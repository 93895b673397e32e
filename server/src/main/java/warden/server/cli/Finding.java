package warden.server.cli;

/** What one of the doctor's checks found. Unless all is well, {@code text} says what to do. */
record Finding(Level level, String text) {
  enum Level {
    OK,
    NOTE,
    PROBLEM
  }

  static Finding ok(String text) {
    return new Finding(Level.OK, text);
  }

  static Finding note(String text) {
    return new Finding(Level.NOTE, text);
  }

  static Finding problem(String text) {
    return new Finding(Level.PROBLEM, text);
  }
}
