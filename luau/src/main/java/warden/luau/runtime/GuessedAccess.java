package warden.luau.runtime;

import org.jspecify.annotations.Nullable;

/**
 * Table access for compiled code, which guesses where a value is. Any exception is a wrong guess,
 * and so is nil as a result, which the caller must check.
 *
 * <p>Until the JVM has optimised the caller, it counts each call and branch in here. So these leave
 * what they can to the JVM's own checks of indices, casts and null.
 */
@SuppressWarnings({"ReferenceEquality", "NullAway"})
public final class GuessedAccess {
  private GuessedAccess() {}

  /** The slot in which these would find a key, or -1 if they would not. */
  public static int slotOf(LuaTable table, LuaString key) {
    int slot = table.layout.find(key);
    return slot >= 0 && table.layout.holdsAt(slot, key) ? slot : -1;
  }

  /** Whether {@link #setField} serves for this key just now. */
  public static boolean canOverwrite(LuaTable table, LuaString key) {
    int slot = slotOf(table, key);
    boolean mayBeMetamethod = key.length() > 1 && key.byteAt(0) == '_' && key.byteAt(1) == '_';
    return slot >= 0 && !mayBeMetamethod && table.isFreelyWritable(table.values[slot]);
  }

  public static @Nullable Object field(LuaTable table, LuaString key, int slot) {
    if (table.layout.keys[slot] != key) {
      throw Guess.WRONG;
    }
    return table.values[slot];
  }

  /** A field that the table lacks, and its metatable's {@code __index} has in {@code slot}. */
  public static @Nullable Object inheritedField(LuaTable table, LuaString key, int slot) {
    if (table.get(key) != null) {
      throw Guess.WRONG;
    }
    LuaTable metatable = table.metatable;
    return field((LuaTable) metatable.values[metatable.layout.indexSlot], key, slot);
  }

  /** Sets a field that is no metamethod. */
  public static void setField(LuaTable table, LuaString key, @Nullable Object value, int slot) {
    if (table.layout.keys[slot] != key) {
      throw Guess.WRONG;
    }
    overwrite(table, table.values, slot, value);
  }

  public static @Nullable Object element(LuaTable table, int index) {
    return table.array[index - 1];
  }

  public static void setElement(LuaTable table, int index, @Nullable Object value) {
    overwrite(table, table.array, index - 1, value);
  }

  public static boolean isUnboxed(LuaTable table) {
    return table.numbers.length > 0;
  }

  public static double unboxedElement(LuaTable table, int index) {
    double number = table.numbers[index - 1];
    if (Double.isNaN(number)) {
      throw Guess.WRONG;
    }
    return number;
  }

  /** Other cases are slow but no wrong guess, since each new table starts out boxed. */
  public static void setUnboxedElement(LuaTable table, int index, double value) {
    if (index > 0 && index <= table.numbers.length && table.takesNumber(index - 1, value)) {
      table.numbers[index - 1] = value;
    } else {
      setRarely(table, index, value);
    }
  }

  public static int index(double key) {
    int index = (int) key;
    if (index != key) {
      throw Guess.WRONG;
    }
    return index;
  }

  public static int index(long key) {
    int index = (int) key;
    if (index != key) {
      throw Guess.WRONG;
    }
    return index;
  }

  private static void setRarely(LuaTable table, double key, double value) {
    // As an index, a key has lost the sign of its zero.
    Guess.that(key != 0);
    PlainAccess.set(table, key, value);
  }

  private static void overwrite(LuaTable table, Object[] slots, int at, @Nullable Object value) {
    if (table.frozen || (table.metatable != null && slots[at] == null)) {
      throw Guess.WRONG;
    }
    slots[at] = value;
  }
}
