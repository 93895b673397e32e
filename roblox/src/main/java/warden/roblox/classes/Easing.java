package warden.roblox.classes;

import warden.roblox.datatypes.EnumItem;

/** Robert Penner's easing curves, by the names of {@code Enum.EasingStyle}. */
record Easing(String style, String direction) {
  private static final double OVERSHOOT = 1.70158;
  private static final double OVERSHOOT_IN_OUT = OVERSHOOT * 1.525;
  private static final double PERIOD = 0.3;
  private static final double PERIOD_IN_OUT = PERIOD * 1.5;

  static Easing of(EnumItem style, EnumItem direction) {
    return new Easing(style.name(), direction.name());
  }

  /** How far along the value is, when a fraction {@code alpha} of the time has passed. */
  double at(double alpha) {
    double t = Math.clamp(alpha, 0, 1);
    if (t == 0 || t == 1 || style.equals("Linear")) {
      return t;
    }
    return switch (direction) {
      case "In" -> easeIn(t, false);
      case "Out" -> 1 - easeIn(1 - t, false);
      default -> t < 0.5 ? easeIn(2 * t, true) / 2 : 1 - easeIn(2 - 2 * t, true) / 2;
    };
  }

  private double easeIn(double t, boolean halved) {
    return switch (style) {
      case "Sine" -> 1 - Math.cos(t * Math.PI / 2);
      case "Quad" -> t * t;
      case "Cubic" -> t * t * t;
      case "Quart" -> t * t * t * t;
      case "Quint" -> t * t * t * t * t;
      case "Exponential" -> growth(t);
      case "Circular" -> 1 - Math.sqrt(1 - t * t);
      case "Back" -> t * t * (t + (halved ? OVERSHOOT_IN_OUT : OVERSHOOT) * (t - 1));
      case "Elastic" ->
          growth(t) * Math.cos((t - 1) * Math.TAU / (halved ? PERIOD_IN_OUT : PERIOD));
      case "Bounce" -> bounceHeight(1 - t);
      default -> throw new IllegalStateException(style);
    };
  }

  private static double growth(double t) {
    return Math.pow(2, 10 * (t - 1));
  }

  /** A ball that falls from 1, and rises to a quarter of its height after each of three bounces. */
  private static double bounceHeight(double t) {
    // In units of the first fall, of which the whole takes 2.75.
    double time = t * 2.75;
    double peakTime = 0;
    double halfSpan = 1;
    while (time > peakTime + halfSpan && halfSpan > 0.125) {
      peakTime += 1.5 * halfSpan;
      halfSpan /= 2;
    }
    return halfSpan * halfSpan - (time - peakTime) * (time - peakTime);
  }
}
