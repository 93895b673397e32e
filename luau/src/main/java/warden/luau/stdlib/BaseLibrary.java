package warden.luau.stdlib;

import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Builtin;
import warden.luau.runtime.Call;
import warden.luau.runtime.Calls;
import warden.luau.runtime.Frame;
import warden.luau.runtime.Heap;
import warden.luau.runtime.Iteration;
import warden.luau.runtime.LuaError;
import warden.luau.runtime.LuaFunction;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaStringBuilder;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.Metamethod;
import warden.luau.runtime.NumberParser;
import warden.luau.runtime.Results;
import warden.luau.runtime.Text;
import warden.luau.runtime.Userdata;
import warden.luau.runtime.Values;

/** The global functions, but for those of {@link EnvironmentLibrary}. */
final class BaseLibrary {
  private static final LuaString ASSERTION_FAILED = LuaString.latin1("assertion failed!");
  private static final LuaString COLLECT = LuaString.latin1("collect");

  private BaseLibrary() {}

  static void install(LuaTable globals, StandardLibrary.Printer printer) {
    globals.setField("_VERSION", LuaString.latin1("Luau"));
    globals.setField("next", Iteration.NEXT);
    Builtin.define(globals, "assert", BaseLibrary::assertTrue);
    Builtin.define(globals, "collectgarbage", BaseLibrary::collectGarbage);
    Builtin.define(globals, "error", BaseLibrary::error);
    Builtin.define(globals, "gcinfo", call -> Math.floor(kilobytes(call)));
    Builtin.define(
        globals, "getmetatable", call -> BaseShortcuts.getmetatable(call.thread(), call.any(1)));
    Builtin.define(globals, "ipairs", call -> BaseShortcuts.ipairs(call.table(1)));
    Builtin.define(globals, "newproxy", BaseLibrary::newProxy);
    Builtin.define(globals, "pairs", call -> BaseShortcuts.pairs(call.table(1)));

    Builtin.define(globals, "print", call -> print(call, printer));
    Builtin.define(globals, "rawequal", call -> Values.rawEquals(call.any(1), call.any(2)));
    Builtin.define(globals, "rawget", call -> call.table(1).get(call.any(2)));
    Builtin.define(globals, "rawlen", BaseLibrary::rawLength);
    Builtin.define(
        globals, "rawset", call -> BaseShortcuts.rawset(call.table(1), call.any(2), call.any(3)));
    Builtin.define(globals, "select", BaseLibrary::select);
    Builtin.define(globals, "setmetatable", BaseLibrary::setMetatable);
    Builtin.define(globals, "tonumber", BaseLibrary::toNumber);
    Builtin.define(globals, "tostring", call -> Text.of(call.thread(), call.any(1)));
    Builtin.define(globals, "type", call -> BaseShortcuts.type(call.any(1)));
    Builtin.define(globals, "typeof", call -> BaseShortcuts.typeof(call.thread(), call.any(1)));
    Builtin.define(globals, "unpack", TableLibrary::unpack);
    Builtin.declareAll(globals, Builtin.Yields.NEVER);
    Builtin.define(globals, "pcall", BaseLibrary::pcall);
    Builtin.define(globals, "xpcall", BaseLibrary::xpcall);
    Builtin.offerShortcuts(globals, BaseShortcuts.class);
  }

  private static Object print(Call call, StandardLibrary.Printer printer) {
    printer.print(call.thread(), StandardLibrary.printed(call, '\t'));
    return Results.NONE;
  }

  private static Object assertTrue(Call call) {
    if (!Values.isTruthy(call.any(1))) {
      throw call.error(call.string(2, ASSERTION_FAILED).toLatin1());
    }
    return call.from(1);
  }

  private static Object error(Call call) {
    int level = call.integer(2, 1);
    LuaString message = level > 0 ? Values.toText(call.heap(), call.get(1)) : null;
    if (message == null) {
      throw LuaError.of(call.get(1));
    }
    Frame blamed = call.outer(level);
    String position = blamed == null ? "" : blamed.position();
    throw LuaError.of(new LuaStringBuilder(call.heap()).append(position).append(message).build());
  }

  private static Object pcall(Call call) {
    return Calls.callProtected(call.thread(), call.any(1), call.from(2), null);
  }

  private static Object xpcall(Call call) {
    LuaFunction handler = call.function(2);
    return Calls.callProtected(call.thread(), call.get(1), call.from(3), handler);
  }

  private static Object setMetatable(Call call) {
    LuaTable table = call.table(1);
    boolean removes = call.count() >= 2 && call.get(2) == null;
    LuaTable metatable = removes ? null : call.typed(2, LuaTable.class, "nil or table");
    if (Metamethod.METATABLE.in(table.metatable()) != null) {
      throw call.error("cannot change a protected metatable");
    }
    table.setMetatable(metatable);
    return table;
  }

  private static Object newProxy(Call call) {
    boolean withMetatable = call.get(1) != null && call.typed(1, Boolean.class, "nil or boolean");
    Userdata proxy = new Userdata(withMetatable ? new LuaTable(call.heap()) : null);
    return call.heap().track(proxy, Heap.OBJECT_BYTES);
  }

  private static Object rawLength(Call call) {
    if (call.get(1) instanceof LuaTable table) {
      return (double) table.length();
    }
    if (call.get(1) instanceof LuaString text) {
      return (double) text.length();
    }
    throw call.argumentError(1, "table or string expected");
  }

  private static Object select(Call call) {
    if (call.get(1) instanceof LuaString text && text.length() > 0 && text.byteAt(0) == '#') {
      return call.count() - 1.0;
    }
    int index = call.integer(1);
    int skipped = index < 0 ? call.count() + index : Math.min(index, call.count());
    if (skipped < 1) {
      throw call.argumentError(1, "index out of range");
    }
    return call.from(skipped + 1);
  }

  private static @Nullable Object toNumber(Call call) {
    int base = call.integer(2, 10);
    if (base == 10) {
      return Values.toNumber(call.any(1));
    }
    LuaString text = call.string(1);
    if (base < 2 || base > 36) {
      throw call.argumentError(2, "base out of range");
    }
    return NumberParser.parse(text, base);
  }

  private static Object collectGarbage(Call call) {
    String option = call.string(1, COLLECT).toLatin1();
    if (option.equals("count")) {
      return kilobytes(call);
    }
    if (!option.equals("collect")) {
      throw call.argumentError(1, "invalid option '" + option + "'; use 'count' or 'collect'");
    }
    call.heap().collect();
    return Results.NONE;
  }

  private static double kilobytes(Call call) {
    return call.heap().usedBytes() / 1024.0;
  }
}
