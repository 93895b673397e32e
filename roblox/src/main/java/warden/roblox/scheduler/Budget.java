package warden.roblox.scheduler;

/** How much a group has run: in all, and in the present frame. */
final class Budget {
  long totalNanos;

  /** Whether a caller waits on the group, which then runs for as long as it likes. */
  boolean lifted;

  private long frame;
  private long nanosInFrame;

  void charge(long currentFrame, long nanos) {
    totalNanos += nanos;
    setUsed(currentFrame, used(currentFrame) + nanos);
  }

  long used(long currentFrame) {
    return frame == currentFrame ? nanosInFrame : 0;
  }

  void setUsed(long currentFrame, long nanos) {
    frame = currentFrame;
    nanosInFrame = nanos;
  }
}
