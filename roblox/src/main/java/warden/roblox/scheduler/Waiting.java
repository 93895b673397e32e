package warden.roblox.scheduler;

/** Why a thread has not ended, with the particulars in words. */
public record Waiting(Reason reason, String detail) {
  public enum Reason {
    BUSY,
    SLEEP,
    SIGNAL,
    CHILD,
    YIELD,
    QUEUED
  }
}
