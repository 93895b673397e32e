package warden.luau.stdlib;

import warden.luau.runtime.LuaVector;
import warden.luau.runtime.VectorOps;

/** The {@code vector} library's commonest functions, for the library and for compiled code. */
public final class VectorShortcuts {
  private VectorShortcuts() {}

  public static LuaVector create(double x, double y, double z) {
    return new LuaVector((float) x, (float) y, (float) z);
  }

  public static LuaVector cross(LuaVector a, LuaVector b) {
    return new LuaVector(
        a.y() * b.z() - a.z() * b.y(),
        a.z() * b.x() - a.x() * b.z(),
        a.x() * b.y() - a.y() * b.x());
  }

  public static double dot(LuaVector a, LuaVector b) {
    return a.x() * b.x() + a.y() * b.y() + a.z() * b.z();
  }

  public static double magnitude(LuaVector vector) {
    return (float) Math.sqrt(dot(vector, vector));
  }

  public static LuaVector normalize(LuaVector vector) {
    return VectorOps.multiply(vector, VectorOps.of(1 / (float) magnitude(vector)));
  }
}
