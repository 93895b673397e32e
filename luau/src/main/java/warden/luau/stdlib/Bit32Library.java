package warden.luau.stdlib;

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
  private Bit32Library() {}

  static LuaTable create(Vm vm) {
    LuaTable library = new LuaTable(vm.heap());
    Builtin.define(library, "arshift", Bit32Library::arshift);
    Builtin.define(library, "band", Bit32Library::and);
    Builtin.define(library, "bnot", call -> Casts.fromUnsigned(~bits(call, 1)));
    Builtin.define(library, "bor", Bit32Library::or);
    Builtin.define(library, "btest", call -> and(call) != 0);
    Builtin.define(library, "bxor", Bit32Library::xor);
    Builtin.define(library, "byteswap", Bit32Library::byteswap);
    Builtin.define(library, "countlz", Bit32Library::countlz);
    Builtin.define(library, "countrz", Bit32Library::countrz);
    Builtin.define(library, "extract", Bit32Library::extract);
    Builtin.define(library, "lrotate", call -> rotateLeft(call, call.integer(2)));
    Builtin.define(library, "lshift", call -> shiftLeft(call, call.integer(2)));
    Builtin.define(library, "replace", Bit32Library::replace);
    Builtin.define(library, "rrotate", call -> rotateLeft(call, -call.integer(2)));
    Builtin.define(library, "rshift", call -> shiftLeft(call, -call.integer(2)));
    return library;
  }

  private static double and(Call call) {
    int result = -1;
    for (int n = 1; n <= call.count(); n++) {
      result &= bits(call, n);
    }
    return Casts.fromUnsigned(result);
  }

  private static double or(Call call) {
    int result = 0;
    for (int n = 1; n <= call.count(); n++) {
      result |= bits(call, n);
    }
    return Casts.fromUnsigned(result);
  }

  private static double xor(Call call) {
    int result = 0;
    for (int n = 1; n <= call.count(); n++) {
      result ^= bits(call, n);
    }
    return Casts.fromUnsigned(result);
  }

  private static double shiftLeft(Call call, int distance) {
    int value = bits(call, 1);
    if (distance <= -Integer.SIZE || distance >= Integer.SIZE) {
      return 0;
    }
    return Casts.fromUnsigned(distance < 0 ? value >>> -distance : value << distance);
  }

  private static double arshift(Call call) {
    int value = bits(call, 1);
    int distance = call.integer(2);
    return distance < 0
        ? shiftLeft(call, -distance)
        : Casts.fromUnsigned(value >> Math.min(distance, Integer.SIZE - 1));
  }

  private static double rotateLeft(Call call, int distance) {
    return Casts.fromUnsigned(Integer.rotateLeft(bits(call, 1), distance));
  }

  private static double byteswap(Call call) {
    return Casts.fromUnsigned(Integer.reverseBytes(bits(call, 1)));
  }

  private static double countlz(Call call) {
    return Integer.numberOfLeadingZeros(bits(call, 1));
  }

  private static double countrz(Call call) {
    return Integer.numberOfTrailingZeros(bits(call, 1));
  }

  private static double extract(Call call) {
    int value = bits(call, 1);
    int mask = fieldMask(call, 2);
    return Casts.fromUnsigned((value & mask) >>> Integer.numberOfTrailingZeros(mask));
  }

  private static double replace(Call call) {
    int value = bits(call, 1);
    int field = bits(call, 2);
    int mask = fieldMask(call, 3);
    return Casts.fromUnsigned(
        (value & ~mask) | ((field << Integer.numberOfTrailingZeros(mask)) & mask));
  }

  /** The bits of the field whose start is argument {@code n}, and whose width follows that. */
  private static int fieldMask(Call call, int n) {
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
    return (-1 >>> (Integer.SIZE - width)) << start;
  }

  private static int bits(Call call, int n) {
    return Casts.toBits(call.number(n));
  }
}
