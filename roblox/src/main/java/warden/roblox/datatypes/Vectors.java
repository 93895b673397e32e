package warden.roblox.datatypes;

import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import warden.luau.runtime.LuaVector;

/**
 * Single-precision arithmetic on native vectors. Its results are not charged to a heap, since the
 * slot that holds one pays for most of it.
 */
public final class Vectors {
  public static final LuaVector ZERO = new LuaVector(0, 0, 0);
  static final LuaVector X_AXIS = new LuaVector(1, 0, 0);
  static final LuaVector Y_AXIS = new LuaVector(0, 1, 0);
  static final LuaVector Z_AXIS = new LuaVector(0, 0, 1);

  private Vectors() {}

  public static LuaVector add(LuaVector a, LuaVector b) {
    return new LuaVector(a.x() + b.x(), a.y() + b.y(), a.z() + b.z());
  }

  public static LuaVector subtract(LuaVector a, LuaVector b) {
    return new LuaVector(a.x() - b.x(), a.y() - b.y(), a.z() - b.z());
  }

  public static LuaVector scale(LuaVector v, float factor) {
    return new LuaVector(v.x() * factor, v.y() * factor, v.z() * factor);
  }

  public static float magnitude(LuaVector v) {
    return (float) Math.sqrt(dot(v, v));
  }

  static LuaVector negate(LuaVector v) {
    return scale(v, -1);
  }

  public static LuaVector unit(LuaVector v) {
    return scale(v, 1 / magnitude(v));
  }

  static float dot(LuaVector a, LuaVector b) {
    return a.x() * b.x() + a.y() * b.y() + a.z() * b.z();
  }

  public static LuaVector cross(LuaVector a, LuaVector b) {
    return new LuaVector(
        a.y() * b.z() - a.z() * b.y(),
        a.z() * b.x() - a.x() * b.z(),
        a.x() * b.y() - a.y() * b.x());
  }

  static LuaVector lerp(LuaVector from, LuaVector to, double alpha) {
    return new LuaVector(
        Scalars.lerp(from.x(), to.x(), alpha),
        Scalars.lerp(from.y(), to.y(), alpha),
        Scalars.lerp(from.z(), to.z(), alpha));
  }

  public static LuaVector map(LuaVector v, DoubleUnaryOperator function) {
    return new LuaVector(
        (float) function.applyAsDouble(v.x()),
        (float) function.applyAsDouble(v.y()),
        (float) function.applyAsDouble(v.z()));
  }

  static LuaVector combine(LuaVector a, LuaVector b, DoubleBinaryOperator function) {
    return new LuaVector(
        (float) function.applyAsDouble(a.x(), b.x()),
        (float) function.applyAsDouble(a.y(), b.y()),
        (float) function.applyAsDouble(a.z(), b.z()));
  }

  /** The tolerance grows with the size of each of {@code a}'s components. */
  static boolean areClose(LuaVector a, LuaVector b, float epsilon) {
    return areClose(a.x(), b.x(), epsilon)
        && areClose(a.y(), b.y(), epsilon)
        && areClose(a.z(), b.z(), epsilon);
  }

  private static boolean areClose(float a, float b, float epsilon) {
    return a == b || (Float.isFinite(a) && Math.abs(a - b) <= epsilon * (Math.abs(a) + 1));
  }

  /** As a vector is written inside another datatype. */
  static String display(LuaVector v) {
    return Numerals.precise(v.x(), v.y(), v.z());
  }
}
