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

  /** At the end it stays where it is, so that it can be asked again. */
 public boolean advance() { value = table.get(index + 1);
 if (value == null) { return false; }
 index++;
 return true; }

  public int key() {
    return index;
  }

  public @Nullable Object value() {
    return value;
  }
}
