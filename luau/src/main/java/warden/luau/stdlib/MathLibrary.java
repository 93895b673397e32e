package warden.luau.stdlib;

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

  private MathLibrary() {}

  static LuaTable create(Vm vm) {
    LuaTable library = new LuaTable(vm.heap());
    RandomNumbers.seed(vm, System.nanoTime() ^ ((long) library.id() << Integer.SIZE));
    Builtin.define(library, "abs", call -> MathShortcuts.abs(call.number(1)));
    Builtin.define(library, "acos", call -> MathShortcuts.acos(call.number(1)));
    Builtin.define(library, "asin", call -> MathShortcuts.asin(call.number(1)));
    Builtin.define(library, "atan", call -> MathShortcuts.atan(call.number(1)));
    Builtin.define(library, "atan2", MathLibrary::atan2);
    Builtin.define(library, "ceil", call -> MathShortcuts.ceil(call.number(1)));
    Builtin.define(library, "clamp", MathLibrary::clamp);
    Builtin.define(library, "cos", call -> MathShortcuts.cos(call.number(1)));
    Builtin.define(library, "cosh", call -> FloatMath.cosh(call.number(1)));
    Builtin.define(library, "deg", call -> MathShortcuts.deg(call.number(1)));
    Builtin.define(library, "exp", call -> MathShortcuts.exp(call.number(1)));
    Builtin.define(library, "floor", call -> MathShortcuts.floor(call.number(1)));
    Builtin.define(library, "fmod", MathLibrary::fmod);
    Builtin.define(library, "frexp", MathLibrary::frexp);
    Builtin.define(library, "isfinite", call -> Double.isFinite(call.number(1)));
    Builtin.define(library, "isinf", call -> Double.isInfinite(call.number(1)));
    Builtin.define(library, "isnan", call -> Double.isNaN(call.number(1)));
    Builtin.define(library, "ldexp", MathLibrary::ldexp);
    Builtin.define(
        library,
        "lerp",
        call -> MathShortcuts.lerp(call.number(1), call.number(2), call.number(3)));
    Builtin.define(library, "log", MathLibrary::log);
    Builtin.define(library, "log10", call -> FloatMath.log10(call.number(1)));
    Builtin.define(library, "map", MathLibrary::map);
    Builtin.define(library, "max", MathLibrary::max);
    Builtin.define(library, "min", MathLibrary::min);
    Builtin.define(library, "modf", MathLibrary::modf);
    Builtin.define(
        library,
        "noise",
        call -> MathShortcuts.noise(call.number(1), call.number(2, 0), call.number(3, 0)));
    Builtin.define(library, "pow", MathLibrary::pow);
    Builtin.define(library, "rad", call -> MathShortcuts.rad(call.number(1)));
    Builtin.define(library, "random", RandomNumbers::random);
    Builtin.define(library, "randomseed", RandomNumbers::randomSeed);
    Builtin.define(library, "round", call -> MathShortcuts.round(call.number(1)));
    Builtin.define(library, "sign", call -> MathShortcuts.sign(call.number(1)));
    Builtin.define(library, "sin", call -> MathShortcuts.sin(call.number(1)));
    Builtin.define(library, "sinh", call -> FloatMath.sinh(call.number(1)));
    Builtin.define(library, "sqrt", call -> MathShortcuts.sqrt(call.number(1)));
    Builtin.define(library, "tan", call -> MathShortcuts.tan(call.number(1)));
    Builtin.define(library, "tanh", call -> StrictMath.tanh(call.number(1)));
    Builtin.offerShortcuts(library, MathShortcuts.class);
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
    return MathShortcuts.fmod(call.number(1), divisor);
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

  private static double pow(Call call) {
    double exponent = call.number(2);
    return MathShortcuts.pow(call.number(1), exponent);
  }
}
