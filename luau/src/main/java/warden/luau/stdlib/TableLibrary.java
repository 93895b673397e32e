package warden.luau.stdlib;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Builtin;
import warden.luau.runtime.Call;
import warden.luau.runtime.Calls;
import warden.luau.runtime.Comparison;
import warden.luau.runtime.LuaFunction;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.Metamethod;
import warden.luau.runtime.Results;
import warden.luau.runtime.TableCursor;
import warden.luau.runtime.Values;
import warden.luau.runtime.Vm;

/** The {@code table} library. It reads and writes tables raw. */
final class TableLibrary {
  private TableLibrary() {}

  static LuaTable create(Vm vm) {
    LuaTable library = new LuaTable(vm.heap());
    Builtin.define(library, "clear", TableLibrary::clear);
    Builtin.define(library, "clone", call -> unprotected(call).copy());
    Builtin.define(library, "concat", TableLibrary::concat);
    Builtin.define(library, "create", TableLibrary::createFilled);
    Builtin.define(library, "find", TableLibrary::find);
    Builtin.define(library, "foreach", TableLibrary::forEach);
    Builtin.define(library, "foreachi", TableLibrary::forEachIndex);
    Builtin.define(library, "freeze", TableLibrary::freeze);
    Builtin.define(library, "getn", call -> (double) call.table(1).length());
    Builtin.define(library, "insert", TableLibrary::insert);
    Builtin.define(library, "isfrozen", call -> call.table(1).isFrozen());
    Builtin.define(library, "maxn", TableLibrary::maxn);
    Builtin.define(library, "move", TableMover::move);
    Builtin.define(library, "pack", TableLibrary::pack);
    Builtin.define(library, "remove", TableLibrary::remove);
    Builtin.define(library, "sort", TableSorter::sort);
    Builtin.define(library, "unpack", TableLibrary::unpack);
    Builtin.offerShortcuts(library, TableShortcuts.class);
    return library;
  }

  /** {@code table.unpack}, which is also a global. */
  static @Nullable Object unpack(Call call) {
    LuaTable table = call.table(1);
    int first = call.integer(2, 1);
    long count = (long) lastIndex(call, 3, table) - first + 1;
    if (count <= 0) {
      return Results.NONE;
    }
    if (!ResultLimit.allows(call, count)) {
      throw call.error("too many results to unpack");
    }
    return table.getAll(first, (int) count);
  }

  private static Object clear(Call call) {
    call.table(1).clear();
    return Results.NONE;
  }

  private static LuaString concat(Call call) {
    LuaThread thread = call.thread();
    byte[] separator = call.string(2, LuaString.EMPTY).bytes();
    List<LuaString> pieces = piecesToJoin(call);
    if (pieces.size() <= 1) {
      return pieces.isEmpty() ? LuaString.EMPTY : pieces.getFirst();
    }
    long length = (pieces.size() - 1L) * separator.length;
    for (LuaString piece : pieces) {
      length += piece.length();
      thread.safePoint();
    }
    byte[] bytes = call.heap().bytes(length);
    int filled = 0;
    for (LuaString piece : pieces) {
      Bytes.copy(thread, piece.bytes(), 0, bytes, filled, piece.length());
      filled += piece.length();
      if (separator.length > 0 && filled < bytes.length) {
        Bytes.copy(thread, separator, 0, bytes, filled, separator.length);
        filled += separator.length;
      }
      thread.safePoint();
    }
    return call.heap().string(bytes);
  }

  /** A snapshot, since the table may change between measuring the result and filling it. */
  private static List<LuaString> piecesToJoin(Call call) {
    LuaTable table = call.table(1);
    int first = call.integer(3, 1);
    int last = lastIndex(call, 4, table);
    List<LuaString> pieces = new ArrayList<>(Math.clamp(last + 1L - first, 0, table.arraySize()));
    for (long index = first; index <= last; index++) {
      Object value = table.get((int) index);
      LuaString piece = Values.toText(call.heap(), value);
      if (piece == null) {
        String type = call.vm().typeOf(value);
        throw call.error(
            "invalid value (" + type + ") at index " + index + " in table for 'concat'");
      }
      pieces.add(piece);
      call.thread().safePoint();
    }
    return pieces;
  }

  private static LuaTable createFilled(Call call) {
    int size = call.integer(1);
    if (size < 0) {
      throw call.argumentError(1, "size out of range");
    }
    Object value = call.get(2);
    LuaTable unboxed = LuaTable.ofUnboxed(call.heap(), size, value);
    if (unboxed != null) {
      return unboxed;
    }
    LuaTable table = new LuaTable(call.heap(), size);
    for (int index = 1; value != null && index <= size; index++) {
      table.set(index, value);
      Bytes.pace(call.thread(), index);
    }
    return table;
  }

  private static @Nullable Object find(Call call) {
    LuaThread thread = call.thread();
    LuaTable table = call.table(1);
    Object wanted = call.any(2);
    int first = call.integer(3, 1);
    if (first < 1) {
      throw call.argumentError(3, "index out of range");
    }
    for (int index = first; ; index++) {
      Object value = table.get(index);
      if (value == null) {
        return null;
      }
      if (Comparison.equal(thread, wanted, value)) {
        return (double) index;
      }
      thread.safePoint();
    }
  }

  private static Object forEach(Call call) {
    TableCursor entry = new TableCursor(call.table(1));
    LuaFunction visitor = call.function(2);
    while (entry.advance()) {
      Object result = Calls.callback(call.thread(), visitor, entry.key(), entry.value());
      if (result != null) {
        return result;
      }
    }
    return Results.NONE;
  }

  private static Object forEachIndex(Call call) {
    LuaTable table = call.table(1);
    LuaFunction visitor = call.function(2);
    int length = table.length();
    for (int index = 1; index <= length; index++) {
      Object result = Calls.callback(call.thread(), visitor, (double) index, table.get(index));
      if (result != null) {
        return result;
      }
    }
    return Results.NONE;
  }

  private static LuaTable freeze(Call call) {
    if (call.table(1).isFrozen()) {
      throw call.argumentError(1, "table is already frozen");
    }
    return unprotected(call).freeze();
  }

  private static Object insert(Call call) {
    LuaTable table = call.table(1);
    int length = table.length();
    if (call.count() == 2) {
      TableShortcuts.insert(table, call.get(2));
    } else if (call.count() == 3) {
      int index = call.integer(2);
      if (index >= 1 && index <= length) {
        // The last element goes first, as it may have to grow the array that the rest move in.
        table.set(length + 1, table.get(length));
        TableMover.copy(call.thread(), table, index, table, index + 1, length - index);
      }
      table.set(index, call.get(3));
    } else {
      throw call.error("wrong number of arguments to 'insert'");
    }
    return Results.NONE;
  }

  private static double maxn(Call call) {
    double max = 0;
    for (TableCursor entry = new TableCursor(call.table(1)); entry.advance(); ) {
      if (entry.key() instanceof Double key && key > max) {
        max = key;
      }
      call.thread().safePoint();
    }
    return max;
  }

  private static LuaTable pack(Call call) {
    LuaTable table = new LuaTable(call.heap());
    // Added later, the field would make the table shrink an array that has nils in it.
    table.setField("n", (double) call.count());
    table.ensureArraySize(call.count());
    for (int n = 1; n <= call.count(); n++) {
      table.set(n, call.get(n));
      Bytes.pace(call.thread(), n);
    }
    return table;
  }

  private static @Nullable Object remove(Call call) {
    LuaTable table = call.table(1);
    int length = table.length();
    int index = call.integer(2, length);
    if (index < 1 || index > length) {
      return Results.NONE;
    }
    Object removed = table.get(index);
    TableMover.copy(call.thread(), table, index + 1, table, index, length - index);
    table.set(length, null);
    return removed;
  }

  private static int lastIndex(Call call, int n, LuaTable table) {
    return call.get(n) == null ? table.length() : call.integer(n);
  }

  private static LuaTable unprotected(Call call) {
    LuaTable table = call.table(1);
    if (Metamethod.METATABLE.in(table.metatable()) != null) {
      throw call.argumentError(1, "table has a protected metatable");
    }
    return table;
  }
}
