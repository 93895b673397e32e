package warden.luau.runtime;

import org.jspecify.annotations.Nullable;

/** Walks a table as {@code ipairs} does: from 1 to the first nil. */
public final class ListCursor {
  private final LuaTable table;
  private int index;
  private @Nullable Object value;

  ListCursor(LuaTable table) {
    this.table = table;
  }

  public boolean advance() {
    value = table.get(++index);
    return value != null;
  }

  public int key() {
    return index;
  }

  public @Nullable Object value() {
    return value;
  }
}
