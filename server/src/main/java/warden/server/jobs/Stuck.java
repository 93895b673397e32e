package warden.server.jobs;

/**
 * What a thread is doing instead of ending.
 *
 * @param line its line in the snippet, or 0 if it has not started
 * @param detail the signal, the child, the time left, or the job that is in the way
 */
public record Stuck(Reason reason, int line, String traceback, String detail) {
  public enum Reason {
    BUSY,
    SLEEP,
    SIGNAL,
    CHILD,
    YIELD,
    QUEUED
  }
}
