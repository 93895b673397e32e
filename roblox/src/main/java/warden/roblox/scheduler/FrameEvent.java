package warden.roblox.scheduler;

/** Something that happens once in each frame. */
public interface FrameEvent {
  /** Whether anyone listens. While nobody does and no timer is due, there are no frames. */
  boolean hasListeners();

  void fire(double secondsSinceLastFrame);
}
