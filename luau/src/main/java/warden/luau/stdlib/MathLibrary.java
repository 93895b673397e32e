package warden.luau.stdlib;

import warden.luau.bytecode.NumberOps;
import warden.luau.runtime.Builtin;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.Results;
import warden.luau.runtime.Vm;

/**
 * The {@code math} library.
 *
 * <p>Some functions read their second argument first, because that is the one which the reference
 * reports when both are wrong.
 */
final class MathLibrary {
  private static final double RADIANS_PER_DEGREE = Math.PI / 180;

  private MathLibrary() {}

  static LuaTable create(Vm vm) {
    LuaTable library = new LuaTable(vm.heap());
    RandomNumbers random = new RandomNumbers();
    Builtin.define(library, "abs", call -> Math.abs(call.number(1)));
    Builtin.define(library, "acos", call -> InverseTrig.acos(call.number(1)));
    Builtin.define(library, "asin", call -> InverseTrig.asin(call.number(1)));
    Builtin.define(library, "atan", call -> InverseTrig.atan2(call.number(1), 1));
    Builtin.define(library, "atan2", MathLibrary::atan2);
    Builtin.define(library, "ceil", call -> Math.ceil(call.number(1)));
    Builtin.define(library, "clamp", MathLibrary::clamp);
    Builtin.define(library, "cos", call -> Math.cos(call.number(1)));
    Builtin.define(library, "cosh", call -> FloatMath.cosh(call.number(1)));
    Builtin.define(library, "deg", call -> call.number(1) / RADIANS_PER_DEGREE);
    Builtin.define(library, "exp", call -> Math.exp(call.number(1)));
    Builtin.define(library, "floor", call -> Math.floor(call.number(1)));
    Builtin.define(library, "fmod", MathLibrary::fmod);
    Builtin.define(library, "frexp", MathLibrary::frexp);
    Builtin.define(library, "isfinite", call -> Double.isFinite(call.number(1)));
    Builtin.define(library, "isinf", call -> Double.isInfinite(call.number(1)));
    Builtin.define(library, "isnan", call -> Double.isNaN(call.number(1)));
    Builtin.define(library, "ldexp", MathLibrary::ldexp);
    Builtin.define(library, "lerp", MathLibrary::lerp);
    Builtin.define(library, "log", MathLibrary::log);
    Builtin.define(library, "log10", call -> FloatMath.log10(call.number(1)));
    Builtin.define(library, "map", MathLibrary::map);
    Builtin.define(library, "max", MathLibrary::max);
    Builtin.define(library, "min", MathLibrary::min);
    Builtin.define(library, "modf", MathLibrary::modf);
    Builtin.define(library, "noise", MathLibrary::noise);
    Builtin.define(library, "pow", MathLibrary::pow);
    Builtin.define(library, "rad", call -> call.number(1) * RADIANS_PER_DEGREE);
    Builtin.define(library, "random", random::random);
    Builtin.define(library, "randomseed", random::randomSeed);
    Builtin.define(library, "round", call -> FloatMath.round(call.number(1)));
    Builtin.define(library, "sign", call -> FloatMath.sign(call.number(1)));
    Builtin.define(library, "sin", call -> Math.sin(call.number(1)));
    Builtin.define(library, "sinh", call -> FloatMath.sinh(call.number(1)));
    Builtin.define(library, "sqrt", call -> Math.sqrt(call.number(1)));
    Builtin.define(library, "tan", call -> Math.tan(call.number(1)));
    Builtin.define(library, "tanh", call -> StrictMath.tanh(call.number(1)));
    library.setField("e", Math.E);
    library.setField("huge", Double.POSITIVE_INFINITY);
    library.setField("nan", Double.NaN);
    library.setField("phi", (1 + Math.sqrt(5)) / 2);
    library.setField("pi", Math.PI);
    library.setField("sqrt2", Math.sqrt(2));
    library.setField("tau", Math.TAU);
    return library;
  }

  private static double atan2(Call call) {
    double x = call.number(2);
    return InverseTrig.atan2(call.number(1), x);
  }

  private static double clamp(Call call) {
    double value = call.number(1);
    double min = call.number(2);
    double max = call.number(3);
    if (!(min <= max)) {
      throw call.argumentError(3, "max must be greater than or equal to min");
    }
    return FloatMath.clamp(value, min, max);
  }

  private static double fmod(Call call) {
    double divisor = call.number(2);
    return call.number(1) % divisor;
  }

  private static Object frexp(Call call) {
    double number = call.number(1);
    if (number == 0 || !Double.isFinite(number)) {
      return Results.of(number, 0.0);
    }
    int exponent = FloatMath.exponent(number) + 1;
    return Results.of(Math.scalb(number, -exponent), (double) exponent);
  }

  private static double ldexp(Call call) {
    int exponent = call.integer(2);
    return Math.scalb(call.number(1), exponent);
  }

  private static double lerp(Call call) {
    double start = call.number(1);
    double end = call.number(2);
    double fraction = call.number(3);
    return fraction == 1 ? end : start + (end - start) * fraction;
  }

  private static double log(Call call) {
    double number = call.number(1);
    if (call.get(2) == null) {
      return Math.log(number);
    }
    double base = call.number(2);
    if (base == 2) {
      return FloatMath.log2(number);
    }
    return base == 10 ? FloatMath.log10(number) : Math.log(number) / Math.log(base);
  }

  private static double map(Call call) {
    double value = call.number(1);
    double inMin = call.number(2);
    double inMax = call.number(3);
    double outMin = call.number(4);
    double outMax = call.number(5);
    return outMin + (value - inMin) * (outMax - outMin) / (inMax - inMin);
  }

  private static double max(Call call) {
    double max = call.number(1);
    for (int n = 2; n <= call.count(); n++) {
      max = FloatMath.max(max, call.number(n));
    }
    return max;
  }

  private static double min(Call call) {
    double min = call.number(1);
    for (int n = 2; n <= call.count(); n++) {
      min = FloatMath.min(min, call.number(n));
    }
    return min;
  }

  private static Object modf(Call call) {
    double number = call.number(1);
    double whole = FloatMath.truncate(number);
    return Results.of(whole, Math.copySign(Double.isInfinite(number) ? 0 : number - whole, number));
  }

  private static double noise(Call call) {
    return PerlinNoise.at(
        (float) call.number(1), (float) call.number(2, 0), (float) call.number(3, 0));
  }

  private static double pow(Call call) {
    double exponent = call.number(2);
    return NumberOps.power(call.number(1), exponent);
  }
}
