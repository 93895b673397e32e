package warden.roblox.datatypes;

import warden.luau.runtime.LuaVector;

/** A rotation, in the form that suits axes, angles and interpolation. Its length does not count. */
record Quaternion(double x, double y, double z, double w) {
  /** Two directions count as opposite when their cosine is within this of -1. */
  private static final double OPPOSITE = 1e-5;

  static Quaternion of(Matrix3 m) {
    double trace = (double) m.r00() + m.r11() + m.r22();
    // Each case is the quaternion times its own largest component, which cannot be near zero.
    if (trace > 0) {
      return new Quaternion(m.r21() - m.r12(), m.r02() - m.r20(), m.r10() - m.r01(), 1 + trace);
    }
    if (m.r00() >= m.r11() && m.r00() >= m.r22()) {
      return new Quaternion(
          1 + 2 * m.r00() - trace, m.r01() + m.r10(), m.r02() + m.r20(), m.r21() - m.r12());
    }
    if (m.r11() >= m.r22()) {
      return new Quaternion(
          m.r01() + m.r10(), 1 + 2 * m.r11() - trace, m.r12() + m.r21(), m.r02() - m.r20());
    }
    return new Quaternion(
        m.r02() + m.r20(), m.r12() + m.r21(), 1 + 2 * m.r22() - trace, m.r10() - m.r01());
  }

  static Quaternion about(LuaVector axis, double angle) {
    LuaVector unit = Vectors.unit(axis);
    double sine = Math.sin(angle / 2);
    return new Quaternion(unit.x() * sine, unit.y() * sine, unit.z() * sine, Math.cos(angle / 2));
  }

  /** The shortest turn from one direction to another. */
  static Quaternion between(LuaVector from, LuaVector to) {
    LuaVector start = Vectors.unit(from);
    LuaVector end = Vectors.unit(to);
    double w = 1.0 + Vectors.dot(start, end);
    boolean opposite = w < OPPOSITE;
    LuaVector axis = opposite ? Matrix3.perpendicularTo(start) : Vectors.cross(start, end);
    return new Quaternion(axis.x(), axis.y(), axis.z(), opposite ? 0 : w);
  }

  Matrix3 toMatrix() {
    double s = 2 / (x * x + y * y + z * z + w * w);
    return new Matrix3(
        (float) (1 - s * (y * y + z * z)),
        (float) (s * (x * y - z * w)),
        (float) (s * (x * z + y * w)),
        (float) (s * (x * y + z * w)),
        (float) (1 - s * (x * x + z * z)),
        (float) (s * (y * z - x * w)),
        (float) (s * (x * z - y * w)),
        (float) (s * (y * z + x * w)),
        (float) (1 - s * (x * x + y * y)));
  }

  /** From 0 to pi. */
  double angle() {
    return 2 * Math.atan2(axisLength(), Math.abs(w));
  }

  /** The unit vector about which it turns by {@link #angle}; the X axis if it does not turn. */
  LuaVector axis() {
    double length = w < 0 ? -axisLength() : axisLength();
    if (length == 0) {
      return Vectors.X_AXIS;
    }
    // Adding zero turns -0 into 0.
    return new LuaVector(
        (float) (x / length) + 0f, (float) (y / length) + 0f, (float) (z / length) + 0f);
  }

  private double axisLength() {
    return Math.sqrt(x * x + y * y + z * z);
  }
}
