package warden.luau.stdlib;

import java.util.function.DoubleBinaryOperator;
import warden.luau.runtime.Builtin;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.Vm;

/**
 * The {@code bit32} library.
 *
 * <p>Shifts and rotations read their second argument first, because that is the one which the
 * reference reports when both are wrong.
 */
final class Bit32Library {
  private static final double ALL_BITS = 0xFFFFFFFFL;

  private Bit32Library() {}

  static LuaTable create(Vm vm) {
    LuaTable library = new LuaTable(vm.heap());
    Builtin.define(
        library, "arshift", call -> Bit32Shortcuts.arshift(call.number(1), call.number(2)));
    Builtin.define(library, "band", call -> fold(call, ALL_BITS, Bit32Shortcuts::band));
    Builtin.define(library, "bnot", call -> Bit32Shortcuts.bnot(call.number(1)));
    Builtin.define(library, "bor", call -> fold(call, 0, Bit32Shortcuts::bor));
    Builtin.define(library, "btest", call -> fold(call, ALL_BITS, Bit32Shortcuts::band) != 0);
    Builtin.define(library, "bxor", call -> fold(call, 0, Bit32Shortcuts::bxor));
    Builtin.define(library, "byteswap", call -> Bit32Shortcuts.byteswap(call.number(1)));
    Builtin.define(library, "countlz", call -> Bit32Shortcuts.countlz(call.number(1)));
    Builtin.define(library, "countrz", call -> Bit32Shortcuts.countrz(call.number(1)));
    Builtin.define(
        library,
        "extract",
        call -> Bit32Shortcuts.extract(call.number(1), call.number(2), width(call, 2)));
    Builtin.define(library, "lrotate", call -> move(call, Bit32Shortcuts::lrotate));
    Builtin.define(library, "lshift", call -> move(call, Bit32Shortcuts::lshift));
    Builtin.define(
        library,
        "replace",
        call ->
            Bit32Shortcuts.replace(call.number(1), call.number(2), call.number(3), width(call, 3)));
    Builtin.define(library, "rrotate", call -> move(call, Bit32Shortcuts::rrotate));
    Builtin.define(library, "rshift", call -> move(call, Bit32Shortcuts::rshift));
    Builtin.offerShortcuts(library, Bit32Shortcuts.class);
    return library;
  }

  private static double fold(Call call, double start, DoubleBinaryOperator operator) {
    double result = start;
    for (int n = 1; n <= call.count(); n++) {
      result = operator.applyAsDouble(result, call.number(n));
    }
    return result;
  }

  private static double move(Call call, DoubleBinaryOperator operator) {
    double distance = call.number(2);
    return operator.applyAsDouble(call.number(1), distance);
  }

  /** The width of the field whose start is argument {@code n}, once both are known to fit. */
  private static int width(Call call, int n) {
    int start = call.integer(n);
    int width = call.integer(n + 1, 1);
    if (start < 0) {
      throw call.argumentError(n, "field cannot be negative");
    }
    if (width <= 0) {
      throw call.argumentError(n + 1, "width must be positive");
    }
    if (width > Integer.SIZE - start) {
      throw call.error("trying to access non-existent bits");
    }
    return width;
  }
}
