package warden.luau.stdlib;

/**
 * Inverse trigonometry that is nearly always correctly rounded, like the C library's. Java's own
 * differs from that in the last digit for up to a fifth of arguments, which {@code print} shows.
 *
 * <p>A name that ends in "rest" holds the rounding error of its namesake.
 */
final class InverseTrig {
  private static final int STEPS = 8;

  /** The arctangents of 0/8 to 8/8. */
  private static final double[] ANGLE = {
    0,
    0x1.fd5ba9aac2f6ep-4,
    0x1.f5b75f92c80ddp-3,
    0x1.6f61941e4def1p-2,
    0x1.dac670561bb4fp-2,
    0x1.1e00babdefeb4p-1,
    0x1.4978fa3269ee1p-1,
    0x1.700a7c5784634p-1,
    0x1.921fb54442d18p-1
  };

  private static final double[] ANGLE_REST = {
    0,
    -0x1.cd37686760c17p-59,
    0x1.8ab6e3cf7afbdp-57,
    -0x1.c63aae6f6e918p-56,
    0x1.a2b7f222f65e2p-56,
    -0x1.928df287a668fp-58,
    0x1.2419a87f2a458p-56,
    -0x1.8c34d25aadef6p-56,
    0x1.1a62633145c07p-55
  };

  private InverseTrig() {}

  static double asin(double sine) {
    if (!isOrdinary(sine) || Math.abs(sine) >= 1) {
      return Math.asin(sine);
    }
    double cosine = otherLeg(sine);
    return Math.copySign(
        angle(Math.abs(sine), cosine, -Math.abs(sine) * otherLegRest(sine, cosine)), sine);
  }

  static double acos(double cosine) {
    if (!isOrdinary(cosine) || Math.abs(cosine) >= 1) {
      return Math.acos(cosine);
    }
    double sine = otherLeg(cosine);
    return angle(sine, cosine, cosine * otherLegRest(cosine, sine));
  }

  static double atan2(double y, double x) {
    return isOrdinary(y) && isOrdinary(x)
        ? Math.copySign(angle(Math.abs(y), x, 0), y)
        : Math.atan2(y, x);
  }

  /** Whether products and quotients of such numbers stay well inside the range of a double. */
  private static boolean isOrdinary(double number) {
    return Math.abs(number) > 0x1p-400 && Math.abs(number) < 0x1p400;
  }

  /** Of a right triangle whose hypotenuse is 1. */
  private static double otherLeg(double leg) {
    return Math.sqrt(Math.fma(-leg, leg, 1));
  }

  private static double otherLegRest(double leg, double other) {
    double larger = Math.max(leg * leg, other * other);
    double smaller = Math.min(leg * leg, other * other);
    double squaresRest = Math.fma(leg, leg, -leg * leg) + Math.fma(other, other, -other * other);
    double rest = 1 - larger;
    return (rest - smaller + (1 - rest - larger) - squaresRest) / (2 * other);
  }

  /** The angle of a point above the x axis, plus a tiny {@code correction}. */
  private static double angle(double y, double x, double correction) {
    double low = Math.min(y, Math.abs(x));
    double high = Math.max(y, Math.abs(x));
    // Turn the point back by the nearest known angle, which leaves a slope of at most 1/16.
    int step = (int) (low / high * STEPS + 0.5);
    double known = (double) step / STEPS;
    double run = Math.fma(known, low, high);
    double runRest = Math.fma(known, low, high - run);
    double rise = Math.fma(-known, high, low);
    double slope = rise / run;
    double slopeRest = (Math.fma(-slope, run, rise) - slope * runRest) / run;
    double series = 0;
    for (int odd = 15; odd >= 3; odd -= 2) {
      series = (series + 1.0 / odd) * -(slope * slope);
    }
    double acute = ANGLE[step] + slope;
    double acuteRest =
        (ANGLE[step] - acute + slope) + ANGLE_REST[step] + slopeRest + slope * series;

    // The acute angle is measured from the nearest axis, which lies so many eighths of a turn on.
    int axis = y > Math.abs(x) ? 2 : x < 0 ? 4 : 0;
    double direction = (y > Math.abs(x)) == (x < 0) ? 1 : -1;
    double sum = axis * ANGLE[STEPS] + direction * acute;
    double sumRest = axis * ANGLE[STEPS] - sum + direction * acute;
    return sum + (sumRest + axis * ANGLE_REST[STEPS] + direction * acuteRest + correction);
  }
}
