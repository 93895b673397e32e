package warden.luau.stdlib;

import warden.luau.runtime.Call;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.TableCursor;

/** {@code table.move}, and the shifting that {@code insert} and {@code remove} need. */
final class TableMover {
  /** How many values are copied between two safe points. */
  private static final int BLOCK = 1 << 14;

  /** A range this short is always walked, however little it holds. */
  private static final int SHORT_RANGE = 32;

  private TableMover() {}

  static LuaTable move(Call call) {
    LuaTable source = call.table(1);
    int from = call.integer(2);
    long span = (long) call.integer(3) - from + 1;
    int to = call.integer(4);
    LuaTable target = call.get(5) == null ? source : call.table(5);
    if (span <= 0) {
      return target;
    }
    if (span > Integer.MAX_VALUE) {
      throw call.argumentError(3, "too many elements to move");
    }
    long last = to + span - 1;
    if (last > Integer.MAX_VALUE) {
      throw call.argumentError(4, "destination wrap around");
    }
    target.checkWritable();
    LuaThread thread = call.thread();
    int count = (int) span;
    boolean sparse =
        count > SHORT_RANGE
            && isSmallerThan(thread, source, count / 2)
            && isSmallerThan(thread, target, count / 2);
    if (to >= 1 && to - 1 <= target.arraySize()) {
      target.ensureArraySize((int) Math.min(last, LuaTable.MAX_SIZE + 1));
    }
    if (sparse) {
      copyEntries(thread, source, from, target, to, count);
    } else {
      copy(thread, source, from, target, to, count);
    }
    return target;
  }

  /** Copies {@code count} values, nils included. The ranges may overlap. */
  static void copy(
      LuaThread thread, LuaTable source, int from, LuaTable target, int to, int count) {
    boolean backwards = source.equals(target) && to > from && (long) to - from < count;
    for (int left = count; left > 0; left -= BLOCK) {
      if (left < count) {
        thread.safePoint();
      }
      int size = Math.min(left, BLOCK);
      int start = backwards ? left - size : count - left;
      if (!source.tryCopyTo(from + start, target, to + start, size)) {
        for (int i = 0; i < size; i++) {
          int offset = start + (backwards ? size - 1 - i : i);
          target.set(to + offset, source.get(from + offset));
          thread.safePoint();
        }
      }
    }
  }

  private static boolean isSmallerThan(LuaThread thread, LuaTable table, int size) {
    if (table.arraySize() >= size) {
      return false;
    }
    int entries = 0;
    for (TableCursor entry = new TableCursor(table); entries < size && entry.advance(); ) {
      entries++;
      thread.safePoint();
    }
    return entries < size;
  }

  /** Like {@link #copy}, at a cost that depends on the tables and not on the range. */
  private static void copyEntries(
      LuaThread thread, LuaTable source, int from, LuaTable target, int to, int count) {
    LuaTable moved = new LuaTable(thread.heap());
    for (TableCursor entry = new TableCursor(source); entry.advance(); thread.safePoint()) {
      if (entry.key() instanceof Double key && isInRange(key, from, count)) {
        moved.set(key.intValue() - from + to, entry.value());
      }
    }
    for (TableCursor entry = new TableCursor(target); entry.advance(); thread.safePoint()) {
      if (entry.key() instanceof Double key && isInRange(key, to, count)) {
        target.set(key, null);
      }
    }
    for (TableCursor entry = new TableCursor(moved); entry.advance(); thread.safePoint()) {
      target.set(entry.key(), entry.value());
    }
  }

  private static boolean isInRange(double key, int first, int count) {
    return key == Math.rint(key) && key >= first && key - first < count;
  }
}
