package warden.luau.stdlib;

import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Guess;
import warden.luau.runtime.LuaTable;

/** The {@code table} library's cheapest work, for the library and for compiled code. */
public final class TableShortcuts {
  private TableShortcuts() {}

  public static void insert(LuaTable table, @Nullable Object value) {
    table.set(table.length() + 1, value);
  }

  public static @Nullable Object[] unpack(LuaTable table) {
    return unpack(table, 1, table.length());
  }

  public static @Nullable Object[] unpack(LuaTable table, int first, int last) {
    long count = (long) last - first + 1;
    Guess.that(count >= 0 && count <= ResultLimit.ALWAYS_ALLOWED);
    return table.getAll(first, (int) count);
  }

  public static @Nullable Object remove(LuaTable table) {
    int length = table.length();
    Object last = Guess.notNil(length == 0 ? null : table.get(length));
    table.set(length, null);
    return last;
  }
}
