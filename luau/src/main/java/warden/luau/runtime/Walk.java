package warden.luau.runtime;

import org.jspecify.annotations.Nullable;

/**
 * How a generic {@code for} goes through a table. Such a loop keeps one of these, the table and its
 * position, so that it allocates nothing. Positions count from 1, through the array and then the
 * other keys.
 *
 * <p>The static methods are for tables that are not weak, and guess so.
 */
public enum Walk {
  /** As {@code pairs} does. */
  ENTRIES,
  /** As {@code ipairs} does: from 1 to the first nil. */
  LIST;

  /** How a loop over these values goes, if it only walks a table. */
  public static @Nullable Walk of(
      @Nullable Object iterator, @Nullable Object state, @Nullable Object control) {
    if (iterator instanceof LuaTable table) {
      LuaTable metatable = table.metatable();
      return Metamethod.ITER.in(metatable) == null && Metamethod.CALL.in(metatable) == null
          ? ENTRIES
          : null;
    }
    if (!(state instanceof LuaTable)) {
      return null;
    }
    if (Iteration.IPAIRS_STEP.equals(iterator)) {
      return control instanceof Double start && start == 0 ? LIST : null;
    }
    boolean isNext = Iteration.PAIRS_STEP.equals(iterator) || Iteration.NEXT.equals(iterator);
    return isNext && control == null ? ENTRIES : null;
  }

  /** The table of a loop that has a walk. */
  public static @Nullable Object tableOf(@Nullable Object iterator, @Nullable Object state) {
    return iterator instanceof LuaTable ? iterator : state;
  }

  /** Whether the table has no keys outside its array, nor any that are weak. */
  public static boolean isArrayAlone(LuaTable table) {
    return table.layout.size() == 0 && !table.isWeak();
  }

  /** The position of the first entry after {@code position}, or 0. */
  public static int nextEntry(LuaTable table, int position) {
    int size = table.arraySize();
    for (int next = position; next < size; next++) {
      if (!table.isNilAt(next)) {
        return next + 1;
      }
    }
    for (int slot = Math.max(0, position - size); slot < table.layout.size(); slot++) {
      if (table.values[slot] != null) {
        return size + slot + 1;
      }
    }
    Guess.that(!table.isWeak());
    return 0;
  }

  /** As {@link #nextEntry}, guessing that the entry is in the array. */
  public static int nextElement(LuaTable table, int position) {
    int size = table.arraySize();
    for (int next = position; next < size; next++) {
      if (!table.isNilAt(next)) {
        return next + 1;
      }
    }
    Guess.that(isArrayAlone(table));
    return 0;
  }

  /** For {@link #LIST}. The key just past the array is never elsewhere. */
  public static int nextInList(LuaTable table, int position) {
    if (position < table.arraySize()) {
      return table.isNilAt(position) ? 0 : position + 1;
    }
    Guess.that(position == table.arraySize() && !table.isWeak());
    return 0;
  }

  public static Object keyAt(LuaTable table, int position) {
    int slot = position - 1 - table.arraySize();
    return slot < 0 ? Double.valueOf(position) : table.layout.keyAt(slot);
  }

  public static @Nullable Object valueAt(LuaTable table, int position) {
    int slot = position - 1 - table.arraySize();
    return slot < 0 ? table.elementAt(position - 1) : table.values[slot];
  }

  /** As {@link #valueAt}, guessing that it is a number. */
  public static double numberAt(LuaTable table, int position) {
    return position <= table.numbers.length
        ? table.numbers[position - 1]
        : (Double) Guess.notNil(valueAt(table, position));
  }
}
