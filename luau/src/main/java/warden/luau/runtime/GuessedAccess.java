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
    return slotIn(table.layout, key);
  }

  public static int slotIn(KeyLayout layout, LuaString key) {
    int slot = layout.find(key);
    return slot >= 0 && layout.holdsAt(slot, key) ? slot : -1;
  }

  /** Whether {@link #overwrite} serves for this key just now. */
  public static boolean canOverwrite(LuaTable table, LuaString key) {
    int slot = slotOf(table, key);
    boolean mayBeMetamethod = key.length() > 1 && key.byteAt(0) == '_' && key.byteAt(1) == '_';
    return slot >= 0 && !mayBeMetamethod && table.isFreelyWritable(table.values[slot]);
  }

  public static boolean lacksSlot(LuaTable table, LuaString key) {
    return !table.hasSlotFor(key);
  }

  public static KeyLayout layoutOf(LuaTable table) {
    return table.layout;
  }

  /** Whether {@link #expectLayout} may stand in for looking at its keys, from now on. */
  public static boolean isConstant(KeyLayout layout) {
    return layout.isFitForConstant();
  }

  public static void expectLayout(LuaTable table, KeyLayout layout) {
    if (table.layout != layout) {
      throw Guess.WRONG;
    }
  }

  public static void expectKey(LuaTable table, LuaString key, int slot) {
    if (table.layout.keys[slot] != key) {
      throw Guess.WRONG;
    }
  }

  public static void expectAbsent(LuaTable table, LuaString key) {
    if (table.get(key) != null) {
      throw Guess.WRONG;
    }
  }

  /** A field that its metatable's {@code __index} has in {@code slot}. */
  public static @Nullable Object inheritedField(LuaTable table, LuaString key, int slot) {
    LuaTable metatable = table.metatable;
    LuaTable parent = (LuaTable) metatable.values[metatable.layout.indexSlot];
    if (parent.layout.keys[slot] != key) {
      throw Guess.WRONG;
    }
    return parent.values[slot];
  }

  /** Sets an element, or a field that is no metamethod. {@code slots} is the table's own array. */
  public static void overwrite(LuaTable table, Object[] slots, int at, @Nullable Object value) {
    if (table.frozen || (table.metatable != null && slots[at] == null)) {
      throw Guess.WRONG;
    }
    slots[at] = value;
  }

  public static boolean isUnboxed(LuaTable table) {
    return table.numbers.length > 0;
  }

  @SuppressWarnings("IdentityBinaryExpression") // Double.isNaN would be one more call.
  public static double unboxedElement(LuaTable table, int position) {
    double number = table.numbers[position];
    if (number != number) {
      throw Guess.WRONG;
    }
    return number;
  }

  /** Other cases are slow but no wrong guess, since each new table starts out boxed. */
  @SuppressWarnings("IdentityBinaryExpression")
  public static void setUnboxedElement(LuaTable table, int position, double value) {
    double[] numbers = table.numbers;
    if ((position | (numbers.length - 1 - position)) >= 0
        && value == value
        && !table.frozen
        && (table.metatable == null || numbers[position] == numbers[position])) {
      numbers[position] = value;
    } else {
      setRarely(table, position + 1, value);
    }
  }

  /** The place of a key in the array, which counts from 0. */
  public static int position(double key) {
    int index = (int) key;
    if (index != key) {
      throw Guess.WRONG;
    }
    return index - 1;
  }

  public static int position(long key) {
    int index = (int) key;
    if (index != key) {
      throw Guess.WRONG;
    }
    return index - 1;
  }

  private static void setRarely(LuaTable table, double key, double value) {
    // As an index, a key has lost the sign of its zero.
    Guess.that(key != 0);
    PlainAccess.set(table, key, value);
  }
}
