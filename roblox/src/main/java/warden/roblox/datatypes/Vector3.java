package warden.roblox.datatypes;

import java.util.HashMap;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.DoubleBinaryOperator;
import java.util.function.Function;
import warden.luau.runtime.Builtin;
import warden.luau.runtime.Call;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.LuaVector;
import warden.roblox.binding.Library;
import warden.roblox.binding.Members;

/** Roblox's members for Luau's native vector. The VM itself answers X, Y, Z and the operators. */
public final class Vector3 {
  private static final Map<LuaString, Function<LuaVector, Object>> MEMBERS = new HashMap<>();

  static {
    property("Magnitude magnitude", v -> (double) Vectors.magnitude(v));
    property("Unit unit", Vectors::unit);
    method("Abs", (v, call) -> Vectors.map(v, Math::abs));
    method("Ceil", (v, call) -> Vectors.map(v, Math::ceil));
    method("Floor", (v, call) -> Vectors.map(v, Math::floor));
    method("Sign", (v, call) -> Vectors.map(v, Scalars::sign));
    method("Cross", (v, call) -> Vectors.cross(v, argument(call, 2)));
    method("Dot", (v, call) -> (double) Vectors.dot(v, argument(call, 2)));
    method("Angle", Vector3::angle);
    method("FuzzyEq", (v, call) -> Vectors.areClose(v, argument(call, 2), Scalars.epsilon(call)));
    method("Lerp lerp", (v, call) -> Vectors.lerp(v, argument(call, 2), call.number(3)));
    method("Max", (v, call) -> reduce(v, call, Math::max));
    method("Min", (v, call) -> reduce(v, call, Math::min));
  }

  private Vector3() {}

  public static LuaVector argument(Call call, int n) {
    return call.typed(n, LuaVector.class, "Vector3");
  }

  /** An argument that may be left out. */
  static LuaVector orZero(Call call, int n) {
    return n > call.count() ? Vectors.ZERO : argument(call, n);
  }

  /** Constructor syntax, as {@code HostObject.toLuau} gives for the other datatypes. */
  public static String toLuau(LuaVector v) {
    return Numerals.call("Vector3.new", v.x(), v.y(), v.z());
  }

  static LuaTable library(Heap heap) {
    return new Library(heap)
        .function("new", Vector3::create)
        .function("FromAxis", Vector3::fromAxis)
        .function("fromAxis", Vector3::fromAxis)
        .function("FromNormalId", Vector3::fromNormalId)
        .function("fromNormalId", Vector3::fromNormalId)
        .constant("zero", Vectors.ZERO)
        .constant("one", new LuaVector(1, 1, 1))
        .constant("xAxis", Vectors.X_AXIS)
        .constant("yAxis", Vectors.Y_AXIS)
        .constant("zAxis", Vectors.Z_AXIS)
        .build();
  }

  /** The {@code __index} of vectors. */
  static Object member(Call call) {
    Function<LuaVector, Object> getter = MEMBERS.get(call.string(2));
    if (getter == null) {
      throw Members.unknownMember(call, "Vector3");
    }
    return getter.apply(argument(call, 1));
  }

  private static void property(String names, Function<LuaVector, Object> getter) {
    for (String name : names.split(" ", -1)) {
      MEMBERS.put(LuaString.name(name), getter);
    }
  }

  private static void method(String names, BiFunction<LuaVector, Call, Object> body) {
    Builtin function =
        new Builtin(names.split(" ", -1)[0], call -> body.apply(argument(call, 1), call));
    property(names, v -> function);
  }

  private static LuaVector create(Call call) {
    return new LuaVector(
        Scalars.floatOrZero(call, 1), Scalars.floatOrZero(call, 2), Scalars.floatOrZero(call, 3));
  }

  private static LuaVector fromAxis(Call call) {
    return along(EnumItem.argument(call, 1, "Axis").value(), 1);
  }

  /** The faces are numbered +X, +Y, +Z, -X, -Y, -Z. */
  private static LuaVector fromNormalId(Call call) {
    int face = EnumItem.argument(call, 1, "NormalId").value();
    return along(face % 3, face < 3 ? 1 : -1);
  }

  private static LuaVector along(int axis, float length) {
    return new LuaVector(axis == 0 ? length : 0, axis == 1 ? length : 0, axis == 2 ? length : 0);
  }

  private static double angle(LuaVector v, Call call) {
    LuaVector other = argument(call, 2);
    LuaVector normal = Vectors.cross(v, other);
    double angle = Math.atan2(Vectors.magnitude(normal), Vectors.dot(v, other));
    return call.get(3) != null && Vectors.dot(normal, argument(call, 3)) < 0 ? -angle : angle;
  }

  private static LuaVector reduce(LuaVector first, Call call, DoubleBinaryOperator choice) {
    LuaVector result = first;
    for (int n = 2; n <= call.count(); n++) {
      result = Vectors.combine(result, argument(call, n), choice);
    }
    return result;
  }
}
