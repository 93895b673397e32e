package warden.server.jobs;

/** One {@code print}, {@code warn} or error of a child thread. A job's lines count from 0. */
public record OutputLine(long number, Level level, SafeText text) {
  public enum Level {
    PRINT,
    WARN,
    ERROR
  }
}
