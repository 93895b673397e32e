package warden.luau.stdlib;

import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Guess;
import warden.luau.runtime.LuaTable;

/** The {@code table} library's work at the end of a list, for the library and for compiled code. */
public final class TableShortcuts {
  private TableShortcuts() {}

  public static void insert(LuaTable table, @Nullable Object value) {
    table.set(table.length() + 1, value);
  }

  public static @Nullable Object remove(LuaTable table) {
    int length = table.length();
    Object last = Guess.notNil(length == 0 ? null : table.get(length));
    table.set(length, null);
    return last;
  }
}
