package warden.luau.conformance;

import warden.luau.Luau;
import warden.luau.runtime.Builtin;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaError;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.LuaVector;
import warden.luau.runtime.Metamethod;
import warden.luau.runtime.Results;
import warden.luau.runtime.Userdata;

/** Stand-ins for the C functions that the reference's test program gives some of the files. */
final class Hooks {
  private Hooks() {}

  static void install(Luau luau, String file) {
    LuaTable globals = luau.library();
    Builtin.define(globals, "is_native_if_supported", call -> true);
    Builtin.define(globals, "makelud", call -> new Userdata(null));
    Builtin.define(globals, "cYieldingIterator", Hooks::yieldingIterator);
    Builtin.define(
        globals,
        "cxxthrow",
        call -> {
          throw LuaError.runtime("oops");
        });
    Builtin.define(
        globals,
        "resumeerror",
        call -> {
          call.typed(1, LuaThread.class, "thread").resumeWithError(call.thread(), call.get(2));
          return Results.NONE;
        });
    if (file.equals("vector")) {
      LuaTable metatable = new LuaTable(luau.vm().heap());
      metatable.set(Metamethod.INDEX.key(), new Builtin(null, Hooks::vectorMember));
      luau.vm().setVectorType("vector", metatable.freeze());
    }
  }

  private static Object yieldingIterator(Call call) {
    double next = call.number(2) + 1;
    if (next > call.number(1)) {
      return Results.NONE;
    }
    call.thread().yieldValues(next);
    return Results.of(next, next);
  }

  private static Object vectorMember(Call call) {
    LuaVector v = vector(call, 1);
    float magnitude = (float) Math.sqrt(dot(v, v));
    float scale = 1 / magnitude;
    return switch (call.string(2).toString()) {
      case "Magnitude" -> (double) magnitude;
      case "Unit" -> new LuaVector(v.x() * scale, v.y() * scale, v.z() * scale);
      case "Dot" -> new Builtin(null, dot -> (double) dot(vector(dot, 1), vector(dot, 2)));
      case "Cross" -> new Builtin(null, cross -> cross(vector(cross, 1), vector(cross, 2)));
      default -> throw call.error(call.string(2) + " is not a valid member of vector");
    };
  }

  private static LuaVector vector(Call call, int n) {
    return call.typed(n, LuaVector.class, "vector");
  }

  private static float dot(LuaVector a, LuaVector b) {
    return a.x() * b.x() + a.y() * b.y() + a.z() * b.z();
  }

  private static LuaVector cross(LuaVector a, LuaVector b) {
    return new LuaVector(
        a.y() * b.z() - a.z() * b.y(),
        a.z() * b.x() - a.x() * b.z(),
        a.x() * b.y() - a.y() * b.x());
  }
}
