package warden.luau.runtime;

import org.jspecify.annotations.Nullable;

/**
 * Table access that runs no metamethod function and raises no error. Where that is not enough it
 * throws {@link WrongGuess}, and {@link Indexing} is needed.
 */
public final class PlainAccess {
  private static final int LONGEST_CHAIN = 20;

  private PlainAccess() {}

  public static @Nullable Object getNamed(LuaTable table, LuaString key) {
    Object value = table.get(key);
    return value != null || table.metatable() == null ? value : getInherited(table, key);
  }

  public static @Nullable Object getNumbered(LuaTable table, double key) {
    Object value = table.get(key);
    return value != null || table.metatable() == null ? value : getInherited(table, key);
  }

  public static @Nullable Object get(LuaTable table, @Nullable Object key) {
    Object value = table.get(key);
    return value != null || table.metatable() == null ? value : getInherited(table, key);
  }

  public static void setNamed(LuaTable table, LuaString key, @Nullable Object value) {
    Guess.that(canSet(table, key));
    table.setNamed(key, value);
  }

  /** As {@link #getNumbered}, guessing that the value is a number. */
  public static double getNumber(LuaTable table, double key) {
    int index = (int) key;
    if (index == key && index > 0 && index <= table.numbers.length) {
      double number = table.numbers[index - 1];
      if (!Double.isNaN(number)) {
        return number;
      }
    }
    return (Double) Guess.notNil(getNumbered(table, key));
  }

  public static void setNumbered(LuaTable table, double key, @Nullable Object value) {
    int index = (int) key;
    if (index == key
        && index > 0
        && index <= table.array.length
        && table.isFreelyWritable(table.array[index - 1])
        && (index > 1 || !(value instanceof Double))) {
      table.array[index - 1] = value;
    } else {
      set(table, key, value);
    }
  }

  public static void setNumber(LuaTable table, double key, double value) {
    int index = (int) key;
    if (index == key
        && index > 0
        && index <= table.numbers.length
        && table.takesNumber(index - 1, value)) {
      table.numbers[index - 1] = value;
    } else {
      setNumbered(table, key, value);
    }
  }

  public static void set(LuaTable table, @Nullable Object key, @Nullable Object value) {
    Guess.that(canSet(table, key));
    // The error for a bad key comes before any change, so it serves as a wrong guess too.
    table.set(key, value);
  }

  public static int length(Object object) {
    if (object instanceof LuaString text) {
      return text.length();
    }
    LuaTable table = (LuaTable) object;
    Guess.that(Metamethod.LEN.in(table.metatable()) == null);
    return table.length();
  }

  public static boolean equal(@Nullable Object a, @Nullable Object b) {
    Guess.that(canCompare(a));
    return Values.rawEquals(a, b);
  }

  public static boolean canCompare(@Nullable Object value) {
    if (value instanceof LuaTable table) {
      return Metamethod.EQ.in(table.metatable()) == null;
    }
    return !(value instanceof Userdata userdata) || Metamethod.EQ.in(userdata.metatable()) == null;
  }

  public static boolean canSet(LuaTable table, @Nullable Object key) {
    return !table.isFrozen()
        && (Metamethod.NEW_INDEX.in(table.metatable()) == null || table.get(key) != null);
  }

  private static @Nullable Object getInherited(LuaTable table, @Nullable Object key) {
    LuaTable current = table;
    for (int link = 0; ; link++) {
      Object handler = Metamethod.INDEX.in(current.metatable());
      if (handler == null) {
        return null;
      }
      Guess.that(link < LONGEST_CHAIN && handler instanceof LuaTable);
      current = (LuaTable) handler;
      Object value = current.get(key);
      if (value != null) {
        return value;
      }
    }
  }
}
