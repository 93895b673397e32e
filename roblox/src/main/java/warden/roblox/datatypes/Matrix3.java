package warden.roblox.datatypes;

import warden.luau.runtime.LuaVector;
import warden.luau.runtime.Values;

/** The rotation of a {@link CFrame}, row by row. A script can make one that is not orthonormal. */
record Matrix3(
    float r00,
    float r01,
    float r02,
    float r10,
    float r11,
    float r12,
    float r20,
    float r21,
    float r22) {
  static final Matrix3 IDENTITY = new Matrix3(1, 0, 0, 0, 1, 0, 0, 0, 1);

  /** Below this sine, two directions count as parallel. */
  private static final float PARALLEL = 1e-6f;

  static Matrix3 of(float[] r) {
    return new Matrix3(r[0], r[1], r[2], r[3], r[4], r[5], r[6], r[7], r[8]);
  }

  static Matrix3 ofColumns(LuaVector x, LuaVector y, LuaVector z) {
    return new Matrix3(x.x(), y.x(), z.x(), x.y(), y.y(), z.y(), x.z(), y.z(), z.z());
  }

  /** Faces along {@code direction}. When that is straight up or down, the X axis is up instead. */
  static Matrix3 lookingAlong(LuaVector direction, LuaVector up) {
    LuaVector look = Vectors.unit(direction);
    LuaVector side = Vectors.cross(look, Vectors.unit(up));
    if (Vectors.magnitude(side) < PARALLEL) {
      side = perpendicularTo(look);
    }
    LuaVector right = Vectors.unit(side);
    return ofColumns(right, Vectors.cross(right, look), Vectors.negate(look));
  }

  /** Some vector at right angles to a unit vector. */
  static LuaVector perpendicularTo(LuaVector unit) {
    return Vectors.cross(unit, Math.abs(unit.x()) < 0.9f ? Vectors.X_AXIS : Vectors.Y_AXIS);
  }

  float[] toArray() {
    return new float[] {r00, r01, r02, r10, r11, r12, r20, r21, r22};
  }

  LuaVector xColumn() {
    return new LuaVector(r00, r10, r20);
  }

  LuaVector yColumn() {
    return new LuaVector(r01, r11, r21);
  }

  LuaVector zColumn() {
    return new LuaVector(r02, r12, r22);
  }

  Matrix3 transposed() {
    return new Matrix3(r00, r10, r20, r01, r11, r21, r02, r12, r22);
  }

  LuaVector times(LuaVector v) {
    return new LuaVector(
        r00 * v.x() + r01 * v.y() + r02 * v.z(),
        r10 * v.x() + r11 * v.y() + r12 * v.z(),
        r20 * v.x() + r21 * v.y() + r22 * v.z());
  }

  Matrix3 times(Matrix3 other) {
    return ofColumns(times(other.xColumn()), times(other.yColumn()), times(other.zColumn()));
  }

  /** By Gram and Schmidt's method, which keeps the direction of the first column. */
  Matrix3 orthonormalized() {
    LuaVector x = Vectors.unit(xColumn());
    LuaVector y = Vectors.unit(withoutPartAlong(x, yColumn()));
    LuaVector z = Vectors.unit(withoutPartAlong(y, withoutPartAlong(x, zColumn())));
    return ofColumns(x, y, z);
  }

  /** The angle of the turn from this rotation to {@code other}. */
  double angleTo(Matrix3 other) {
    return Quaternion.of(transposed().times(other)).angle();
  }

  /** Close to {@link #angleTo} for small angles, and it also grows with any scale or skew. */
  double distanceTo(Matrix3 other) {
    float[] difference = transposed().times(other).toArray();
    float[] identity = IDENTITY.toArray();
    double sum = 0;
    for (int i = 0; i < difference.length; i++) {
      sum += Math.pow(difference[i] - identity[i], 2);
    }
    return Math.sqrt(sum / 2);
  }

  /** Luau's equality: 0 equals -0, and NaN equals nothing. */
  boolean sameAs(Matrix3 other) {
    return Values.rawEquals(xColumn(), other.xColumn())
        && Values.rawEquals(yColumn(), other.yColumn())
        && Values.rawEquals(zColumn(), other.zColumn());
  }

  private static LuaVector withoutPartAlong(LuaVector unit, LuaVector v) {
    return Vectors.subtract(v, Vectors.scale(unit, Vectors.dot(unit, v)));
  }
}
