package warden.luau.runtime;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Walks a table: its array in order, then its other keys in the order in which they came. */
public final class TableCursor {
  private final LuaTable table;
  private Object key = false;
  private Object value = false;

  /** Of the present entry; see {@link Walk}. */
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
    WeakEntries weak = table.weak;
    return weak == null ? advanceIn(table) : weak.advance(this);
  }

  public Object key() {
    return key;
  }

  public Object value() {
    return value;
  }

  boolean advanceIn(LuaTable strong) {
    int next = Walk.nextEntry(strong, position);
    if (next == 0) {
      return false;
    }
    position = next;
    arrive(Walk.keyAt(strong, next), Objects.requireNonNull(Walk.valueAt(strong, next)));
    return true;
  }

  void arrive(Object foundKey, Object foundValue) {
    key = foundKey;
    value = foundValue;
  }
}
