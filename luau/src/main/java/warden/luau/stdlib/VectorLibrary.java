package warden.luau.stdlib;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import warden.luau.runtime.Builtin;
import warden.luau.runtime.Call;
import warden.luau.runtime.Indexing;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.LuaVector;
import warden.luau.runtime.Metamethod;
import warden.luau.runtime.Vm;

/** The {@code vector} library. Every step is rounded to single precision, as in the reference. */
final class VectorLibrary {
  /** The reference cuts its messages at about this length. */
  private static final int LONGEST_QUOTED_KEY = 480;

  private VectorLibrary() {}

  /** Makes the library, and gives the VM's vectors their metatable. */
  static LuaTable create(Vm vm) {
    LuaTable library = new LuaTable(vm.heap());
    Builtin.define(library, "abs", call -> map(call, Math::abs));
    Builtin.define(library, "angle", VectorLibrary::angle);
    Builtin.define(library, "ceil", call -> map(call, Math::ceil));
    Builtin.define(library, "clamp", VectorLibrary::clamp);
    Builtin.define(library, "create", VectorLibrary::fromComponents);
    Builtin.define(
        library, "cross", call -> VectorShortcuts.cross(vector(call, 1), vector(call, 2)));
    Builtin.define(library, "dot", call -> VectorShortcuts.dot(vector(call, 1), vector(call, 2)));
    Builtin.define(library, "floor", call -> map(call, Math::floor));
    Builtin.define(library, "lerp", VectorLibrary::lerp);
    Builtin.define(library, "magnitude", call -> VectorShortcuts.magnitude(vector(call, 1)));
    Builtin.define(library, "max", call -> reduce(call, FloatMath::max));
    Builtin.define(library, "min", call -> reduce(call, FloatMath::min));
    Builtin.define(library, "normalize", call -> VectorShortcuts.normalize(vector(call, 1)));
    Builtin.define(library, "sign", call -> map(call, FloatMath::sign));
    Builtin.offerShortcuts(library, VectorShortcuts.class);
    library.setField("one", new LuaVector(1, 1, 1));
    library.setField("zero", new LuaVector(0, 0, 0));

    LuaTable metatable = new LuaTable(vm.heap());
    metatable.set(Metamethod.INDEX.key(), new Builtin(null, VectorLibrary::index));
    vm.setVectorType("vector", metatable.freeze());
    return library;
  }

  private static LuaVector fromComponents(Call call) {
    return VectorShortcuts.create(
        call.number(1), call.number(2), call.count() < 3 ? 0 : call.number(3));
  }

  private static Double index(Call call) {
    LuaVector vector = vector(call, 1);
    LuaString key = call.string(2);
    Double component = Indexing.component(vector, key);
    if (component == null) {
      int length = Math.min(Bytes.lengthInC(call.thread(), key.bytes()), LONGEST_QUOTED_KEY);
      String name = new String(key.bytes(), 0, length, ISO_8859_1);
      throw call.error("attempt to index vector with '" + name + "'");
    }
    return component;
  }

  private static double angle(Call call) {
    LuaVector a = vector(call, 1);
    LuaVector b = vector(call, 2);
    LuaVector normal = VectorShortcuts.cross(a, b);
    double angle = InverseTrig.atan2(VectorShortcuts.magnitude(normal), VectorShortcuts.dot(a, b));
    return call.get(3) != null && VectorShortcuts.dot(normal, vector(call, 3)) < 0 ? -angle : angle;
  }

  private static LuaVector clamp(Call call) {
    LuaVector value = vector(call, 1);
    LuaVector min = vector(call, 2);
    LuaVector max = vector(call, 3);
    return new LuaVector(
        clamp(call, 'x', value.x(), min.x(), max.x()),
        clamp(call, 'y', value.y(), min.y(), max.y()),
        clamp(call, 'z', value.z(), min.z(), max.z()));
  }

  private static float clamp(Call call, char axis, float value, float min, float max) {
    if (!(min <= max)) {
      throw call.argumentError(3, "max." + axis + " must be greater than or equal to min." + axis);
    }
    return (float) FloatMath.clamp(value, min, max);
  }

  private static LuaVector lerp(Call call) {
    LuaVector a = vector(call, 1);
    LuaVector b = vector(call, 2);
    float t = (float) call.number(3);
    if (t == 1) {
      return b;
    }
    return new LuaVector(
        a.x() + (b.x() - a.x()) * t, a.y() + (b.y() - a.y()) * t, a.z() + (b.z() - a.z()) * t);
  }

  private static LuaVector map(Call call, DoubleUnaryOperator function) {
    LuaVector vector = vector(call, 1);
    return new LuaVector(
        (float) function.applyAsDouble(vector.x()),
        (float) function.applyAsDouble(vector.y()),
        (float) function.applyAsDouble(vector.z()));
  }

  private static LuaVector reduce(Call call, DoubleBinaryOperator choice) {
    LuaVector result = vector(call, 1);
    for (int n = 2; n <= call.count(); n++) {
      LuaVector other = vector(call, n);
      result =
          new LuaVector(
              (float) choice.applyAsDouble(result.x(), other.x()),
              (float) choice.applyAsDouble(result.y(), other.y()),
              (float) choice.applyAsDouble(result.z(), other.z()));
    }
    return result;
  }

  private static LuaVector vector(Call call, int n) {
    return call.typed(n, LuaVector.class, "vector");
  }
}
