package warden.luau.runtime;

import warden.luau.bytecode.NumberOps;

/** Arithmetic on vectors, one component at a time. A number stands for a vector of itself. */
public final class VectorOps {
  private VectorOps() {}

  public static LuaVector of(double number) {
    return new LuaVector((float) number, (float) number, (float) number);
  }

  public static LuaVector add(LuaVector a, LuaVector b) {
    return new LuaVector(a.x() + b.x(), a.y() + b.y(), a.z() + b.z());
  }

  public static LuaVector subtract(LuaVector a, LuaVector b) {
    return new LuaVector(a.x() - b.x(), a.y() - b.y(), a.z() - b.z());
  }

  public static LuaVector multiply(LuaVector a, LuaVector b) {
    return new LuaVector(a.x() * b.x(), a.y() * b.y(), a.z() * b.z());
  }

  public static LuaVector divide(LuaVector a, LuaVector b) {
    return new LuaVector(a.x() / b.x(), a.y() / b.y(), a.z() / b.z());
  }

  public static LuaVector floorDivide(LuaVector a, LuaVector b) {
    return new LuaVector(
        (float) NumberOps.floorDivide(a.x(), b.x()),
        (float) NumberOps.floorDivide(a.y(), b.y()),
        (float) NumberOps.floorDivide(a.z(), b.z()));
  }

  public static LuaVector negate(LuaVector a) {
    return new LuaVector(-a.x(), -a.y(), -a.z());
  }
}
