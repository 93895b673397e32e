package warden.roblox.classes;

import warden.roblox.datatypes.TweenInfo;

/**
 * What a {@code TweenInfo} means over time. Each round is a delay, a way there, and any way back.
 */
record Timeline(TweenInfo info) {
  /**
   * @param progress the eased fraction of the way to the goal
   * @param secondsOfDelay what is left of the delay, if it is in one
   */
  record Moment(boolean hasBegun, boolean isOver, double progress, double secondsOfDelay) {}

  /** Durations are floats, and one that is rounded up must not take an extra frame. */
  private static final double TOLERANCE = 1 + 1e-7;

  boolean isEndless() {
    return info.repeatCount() < 0;
  }

  Moment at(double elapsed) {
    double delay = info.delayTime() > 0 ? info.delayTime() : 0;
    double way = info.time() > 0 ? info.time() : 0;
    double round = delay + (info.reverses() ? 2 * way : way);
    double resting = info.reverses() ? 0 : 1;
    if (round == 0 || (!isEndless() && elapsed * TOLERANCE >= round * (info.repeatCount() + 1.0))) {
      return new Moment(true, !isEndless(), resting, 0);
    }
    double within = elapsed % round - delay;
    if (within < 0) {
      return new Moment(elapsed >= round, false, resting, -within);
    }
    double alpha = within <= way ? within / way : 2 - within / way;
    return new Moment(
        true, false, Easing.of(info.easingStyle(), info.easingDirection()).at(alpha), 0);
  }
}
