package warden.luau.stdlib;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Guess;
import warden.luau.runtime.Iteration;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.LuaVector;
import warden.luau.runtime.Metamethod;
import warden.luau.runtime.Results;
import warden.luau.runtime.Text;
import warden.luau.runtime.Userdata;
import warden.luau.runtime.Values;

/** The common cases of the global functions, for compiled code. */
public final class BaseShortcuts {
  private BaseShortcuts() {}

  public static LuaString type(@Nullable Object value) {
    return Values.typeString(value);
  }

  public static LuaString typeof(LuaThread thread, @Nullable Object value) {
    return value instanceof Userdata || value instanceof LuaVector
        ? thread.vm().typeString(thread.vm().typeOf(value))
        : Values.typeString(value);
  }

  public static @Nullable Object assertOf(@Nullable Object value) {
    Guess.that(Values.isTruthy(value));
    return value;
  }

  public static @Nullable Object[] assertOf(@Nullable Object value, @Nullable Object message) {
    return Results.of(assertOf(value), message);
  }

  public static @Nullable Object[] pairs(LuaTable table) {
    return Results.of(Iteration.PAIRS_STEP, Objects.requireNonNull(table), null);
  }

  public static @Nullable Object[] ipairs(LuaTable table) {
    return Results.of(Iteration.IPAIRS_STEP, Objects.requireNonNull(table), 0.0);
  }

  public static boolean rawequal(@Nullable Object a, @Nullable Object b) {
    return Values.rawEquals(a, b);
  }

  public static @Nullable Object rawget(LuaTable table, @Nullable Object key) {
    return table.get(key);
  }

  public static LuaTable rawset(LuaTable table, @Nullable Object key, @Nullable Object value) {
    table.set(key, value);
    return table;
  }

  public static int rawlen(LuaTable table) {
    return table.length();
  }

  public static @Nullable Object getmetatable(LuaThread thread, @Nullable Object value) {
    LuaTable metatable = thread.vm().metatableOf(value);
    Object mask = Metamethod.METATABLE.in(metatable);
    return mask != null ? mask : metatable;
  }

  public static LuaTable setmetatable(LuaTable table, @Nullable LuaTable metatable) {
    Guess.that(Metamethod.METATABLE.in(table.metatable()) == null);
    table.setMetatable(metatable);
    return table;
  }

  public static int select(LuaString selector, @Nullable Object[] values) {
    Guess.that(selector.byteAt(0) == '#');
    return values.length;
  }

  public static @Nullable Object selectFirst(int index, @Nullable Object[] values) {
    return values[index - 1];
  }

  public static @Nullable Object[] unpack(LuaTable table) {
    return TableShortcuts.unpack(table);
  }

  public static @Nullable Object[] unpack(LuaTable table, int first, int last) {
    return TableShortcuts.unpack(table, first, last);
  }

  public static double tonumber(double number) {
    return number;
  }

  public static LuaString tostring(LuaThread thread, double number) {
    return Text.raw(thread.vm(), number);
  }
}
