package warden.luau.stdlib;

import java.util.function.LongBinaryOperator;
import warden.luau.runtime.Builtin;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.Values;
import warden.luau.runtime.Vm;

/**
 * The {@code bit32} library.
 *
 * <p>Shifts and rotations read their second argument first, because that is the one which the
 * reference reports when both are wrong.
 */
final class Bit32Library {
  private interface Move {
    long apply(long value, int distance);
  }

  private Bit32Library() {}

  static LuaTable create(Vm vm) {
    LuaTable library = new LuaTable(vm.heap());
    Builtin.define(
        library,
        "arshift",
        call -> (double) Bit32Shortcuts.arshift(bits(call, 1), call.integer(2)));
    Builtin.define(
        library, "band", call -> fold(call, Bit32Shortcuts.ALL_BITS, Bit32Shortcuts::bandFold));
    Builtin.define(library, "bnot", call -> (double) Bit32Shortcuts.bnot(bits(call, 1)));
    Builtin.define(library, "bor", call -> fold(call, 0, Bit32Shortcuts::borFold));
    Builtin.define(
        library,
        "btest",
        call -> fold(call, Bit32Shortcuts.ALL_BITS, Bit32Shortcuts::bandFold) != 0);
    Builtin.define(library, "bxor", call -> fold(call, 0, Bit32Shortcuts::bxorFold));
    Builtin.define(library, "byteswap", call -> (double) Bit32Shortcuts.byteswap(bits(call, 1)));
    Builtin.define(library, "countlz", call -> (double) Bit32Shortcuts.countlz(bits(call, 1)));
    Builtin.define(library, "countrz", call -> (double) Bit32Shortcuts.countrz(bits(call, 1)));
    Builtin.define(
        library,
        "extract",
        call -> (double) Bit32Shortcuts.extract(bits(call, 1), call.integer(2), width(call, 2)));
    Builtin.define(library, "lrotate", call -> move(call, Bit32Shortcuts::lrotate));
    Builtin.define(library, "lshift", call -> move(call, Bit32Shortcuts::lshift));
    Builtin.define(
        library,
        "replace",
        call ->
            (double)
                Bit32Shortcuts.replace(
                    bits(call, 1), bits(call, 2), call.integer(3), width(call, 3)));
    Builtin.define(library, "rrotate", call -> move(call, Bit32Shortcuts::rrotate));
    Builtin.define(library, "rshift", call -> move(call, Bit32Shortcuts::rshift));
    Builtin.offerShortcuts(library, Bit32Shortcuts.class);
    return library;
  }

  private static double fold(Call call, long start, LongBinaryOperator operator) {
    long result = start;
    for (int n = 1; n <= call.count(); n++) {
      result = operator.applyAsLong(result, bits(call, n));
    }
    return (double) result;
  }

  private static double move(Call call, Move operator) {
    int distance = call.integer(2);
    return (double) operator.apply(bits(call, 1), distance);
  }

  private static long bits(Call call, int n) {
    return Values.toLong(call.number(n));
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
