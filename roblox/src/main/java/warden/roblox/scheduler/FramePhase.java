package warden.roblox.scheduler;

/** The resumption points of a frame, in order. What each defers runs before the next. */
public enum FramePhase {
  PRE_RENDER,
  LEGACY_WAITS,
  PRE_ANIMATION,
  PRE_SIMULATION,
  POST_SIMULATION,
  TASK_WAITS,
  HEARTBEAT
}
