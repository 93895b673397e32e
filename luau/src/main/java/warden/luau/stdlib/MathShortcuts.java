package warden.luau.stdlib;

import warden.luau.bytecode.NumberOps;
import warden.luau.runtime.Guess;
import warden.luau.runtime.LuaThread;

/** The {@code math} library's functions on numbers, for the library and for compiled code. */
public final class MathShortcuts {
  private static final double RADIANS_PER_DEGREE = Math.PI / 180;

  private MathShortcuts() {}

  public static double abs(double x) {
    return Math.abs(x);
  }

  public static double acos(double x) {
    return InverseTrig.acos(x);
  }

  public static double asin(double x) {
    return InverseTrig.asin(x);
  }

  public static double atan(double x) {
    return InverseTrig.atan2(x, 1);
  }

  public static double atan2(double y, double x) {
    return InverseTrig.atan2(y, x);
  }

  public static double ceil(double x) {
    return Math.ceil(x);
  }

  public static double clamp(double x, double min, double max) {
    Guess.that(min <= max);
    return FloatMath.clamp(x, min, max);
  }

  public static double cos(double x) {
    return Math.cos(x);
  }

  public static double deg(double x) {
    return x / RADIANS_PER_DEGREE;
  }

  public static double exp(double x) {
    return Math.exp(x);
  }

  public static double floor(double x) {
    return Math.floor(x);
  }

  public static double fmod(double x, double divisor) {
    return x % divisor;
  }

  public static double lerp(double start, double end, double fraction) {
    return fraction == 1 ? end : start + (end - start) * fraction;
  }

  public static double log(double x) {
    return Math.log(x);
  }

  public static double maxFold(double a, double b) {
    return FloatMath.max(a, b);
  }

  public static double minFold(double a, double b) {
    return FloatMath.min(a, b);
  }

  public static double noise(double x, double y) {
    return noise(x, y, 0);
  }

  public static double noise(double x, double y, double z) {
    return PerlinNoise.at((float) x, (float) y, (float) z);
  }

  public static double pow(double base, double exponent) {
    return NumberOps.power(base, exponent);
  }

  public static double rad(double x) {
    return x * RADIANS_PER_DEGREE;
  }

  public static double random(LuaThread thread) {
    return RandomNumbers.fraction(thread.vm());
  }

  public static double random(LuaThread thread, int last) {
    return random(thread, 1, last);
  }

  public static double random(LuaThread thread, int first, int last) {
    return RandomNumbers.between(thread.vm(), first, last);
  }

  public static double round(double x) {
    return FloatMath.round(x);
  }

  public static double sign(double x) {
    return FloatMath.sign(x);
  }

  public static double sin(double x) {
    return Math.sin(x);
  }

  public static double sqrt(double x) {
    return Math.sqrt(x);
  }

  public static double tan(double x) {
    return Math.tan(x);
  }
}
