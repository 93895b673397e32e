package warden.luau.runtime;

import org.jspecify.annotations.Nullable;

/** Walks a table: its array in order, then its other keys in the order in which they came. */
public final class TableCursor {
  private final LuaTable table;

  /** Null in the array part, where the position gives it, so that it is boxed only if wanted. */
  private @Nullable Object key;

  private Object value = false;
  int position;

  public TableCursor(LuaTable table) {
    this.table = table;
  }

  /** A cursor that goes on after {@code key}, or from the start if that is nil. */
  public static TableCursor after(LuaTable table, @Nullable Object key) {
    TableCursor cursor = new TableCursor(table);
    cursor.position = key == null ? 0 : table.positionAfter(key);
    if (cursor.position < 0) {
      throw LuaError.runtime("invalid key to 'next'");
    }
    return cursor;
  }

  /** Moves to the next entry, if there is one. It is safe whatever happens to the table. */
  public boolean advance() {
    return table.advance(this);
  }

  public Object key() {
    return key != null ? key : Double.valueOf(position);
  }

  public Object value() {
    return value;
  }

  boolean arrive(int at, @Nullable Object foundKey, Object foundValue) {
    position = at + 1;
    key = foundKey;
    value = foundValue;
    return true;
  }
}
