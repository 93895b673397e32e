package warden.roblox.datatypes;

import warden.luau.runtime.Call;
import warden.luau.runtime.Values;

/** Single-precision numbers: reading them from a call, and the arithmetic that types share. */
final class Scalars {
  private static final float DEFAULT_EPSILON = 1e-5f;
  private static final float LARGEST_EPSILON = 0.1f;

  private Scalars() {}

  static float argument(Call call, int n) {
    return (float) call.number(n);
  }

  /** The oldest constructors, such as {@code Vector3.new}, read whatever is not a number as 0. */
  static double orZero(Call call, int n) {
    Double number = Values.toNumber(call.get(n));
    return number == null ? 0 : number;
  }

  static float floatOrZero(Call call, int n) {
    return (float) orZero(call, n);
  }

  /** The optional tolerance of a {@code FuzzyEq} method. */
  static float epsilon(Call call) {
    return Math.abs((float) call.number(3, DEFAULT_EPSILON));
  }

  /** Like {@link #epsilon}, for the types that refuse a large one. */
  static float smallEpsilon(Call call) {
    float epsilon = epsilon(call);
    if (epsilon > LARGEST_EPSILON) {
      throw call.error("The eps value provided to FuzzyEq should be a small positive value <= 0.1");
    }
    return epsilon;
  }

  static float lerp(float from, float to, double alpha) {
    return alpha == 1 ? to : from + (to - from) * (float) alpha;
  }

  /** Unlike {@link Math#signum}, it gives 0 for -0 and NaN. */
  static double sign(double number) {
    return number > 0 ? 1 : number < 0 ? -1 : 0;
  }
}
