package warden.luau.runtime;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes room in a table for new keys. The sizes are the reference's; see {@link ArraySizing}. */
final class TableResizer {
  private TableResizer() {}

  /** Adds a key that has no place yet. {@code index} is its {@link ArraySizing#indexOf}. */
  static void insert(LuaTable table, Object key, int index, @Nullable Object value) {
    int size = table.arraySize();
    KeyLayout layout = table.layout;
    if (index == size + 1 && layout.capacity() == 0 && table.isArrayFull()) {
      // What the sizing below would decide, for the commonest case.
      table.resizeArray(Math.max(1, Integer.highestOneBit(size) * 2), value instanceof Double);
      table.lastLength = 0;
    } else if (index == size + 1 || layout.size() == layout.capacity()) {
      resizeFor(table, key, index, value instanceof Double);
    } else {
      table.layout = layout.unshared(table.heap);
    }
    place(table, key, index, value);
  }

  static void extendArray(LuaTable table, int size) {
    rebuild(table, endOfRun(table, size, 0), table.layout.capacity(), false);
  }

  /**
   * A copy with its keys and values converted, and each entry at the same position. An entry is
   * removed if either becomes null.
   */
  static LuaTable converted(
      LuaTable table,
      Function<Object, @Nullable Object> newKey,
      Function<Object, @Nullable Object> newValue) {
    LuaTable copy =
        new LuaTable(table.heap, table.arraySize(), newLayout(table, table.layout.capacity()));
    for (int i = 0; i < table.arraySize(); i++) {
      Object value = table.elementAt(i);
      copy.setElementAt(i, value == null ? null : newValue.apply(value));
    }
    for (int slot = 0; slot < table.layout.size(); slot++) {
      Object key = newKey.apply(table.layout.keyAt(slot));
      Object value = table.values[slot];
      copy.layout.append(key == null ? table.layout.keyAt(slot) : key);
      copy.values[slot] = key == null || value == null ? null : newValue.apply(value);
    }
    return copy;
  }

  private static void resizeFor(LuaTable table, Object newKey, int newIndex, boolean isNumber) {
    KeyLayout layout = table.layout;
    ArraySizing sizing = new ArraySizing();
    sizing.countArray(table);
    sizing.count(newIndex);
    int removed = 0;
    for (int slot = 0; slot < layout.size(); slot++) {
      if (table.values[slot] == null) {
        removed++;
      } else {
        sizing.count(ArraySizing.indexOf(layout.keyAt(slot)));
      }
    }
    int dense = sizing.denseSize();
    int run = endOfRun(table, dense, newIndex);
    int roomy = Math.min(ArraySizing.MAX_SIZE, 2 * run - dense);
    int arraySize = run == dense ? dense : endOfRun(table, roomy, newIndex);
    int hashed = sizing.entries() - countUpTo(table, arraySize, newIndex);
    if (removed > 0 && hashed > 0) {
      // Keys come and go: leave enough room that the rebuilds, which read both parts, stay rare.
      hashed = Math.max(hashed + hashed / 2, arraySize / 16);
    }
    rebuild(table, arraySize, newKey instanceof Double ? hashed : Math.max(hashed, 4), isNumber);
  }

  /** The last key of the unbroken run that follows {@code size}, counting {@code newIndex} in. */
  private static int endOfRun(LuaTable table, int size, int newIndex) {
    int end = size;
    while (end + 1 == newIndex || table.get(end + 1) != null) {
      end++;
    }
    return end;
  }

  private static int countUpTo(LuaTable table, int arraySize, int newIndex) {
    int count = newIndex > 0 && newIndex <= arraySize ? 1 : 0;
    for (int i = Math.min(arraySize, table.arraySize()) - 1; i >= 0; i--) {
      count += table.isNilAt(i) ? 0 : 1;
    }
    for (int slot = 0; slot < table.layout.size(); slot++) {
      int index = ArraySizing.indexOf(table.layout.keyAt(slot));
      count += table.values[slot] != null && index > 0 && index <= arraySize ? 1 : 0;
    }
    return count;
  }

  /** Allocates before it changes anything, so that running out of memory loses nothing. */
  private static void rebuild(LuaTable table, int arraySize, int hashSize, boolean mayUnbox) {
    KeyLayout oldLayout = table.layout;
    @Nullable Object[] oldValues = table.values;
    KeyLayout layout = newLayout(table, hashSize);
    @Nullable Object[] values = table.newSlots(layout.capacity());
    for (int i = arraySize; i < table.arraySize(); i++) {
      if (!table.isNilAt(i)) {
        values[layout.append(i + 1.0)] = table.elementAt(i);
      }
    }
    for (int slot = 0; slot < oldLayout.size(); slot++) {
      Object value = oldValues[slot];
      int index = ArraySizing.indexOf(oldLayout.keyAt(slot));
      if (value != null && (index == 0 || index > arraySize)) {
        values[layout.append(oldLayout.keyAt(slot))] = value;
      } else if (value != null && !ArrayPart.canBeUnboxed(value)) {
        table.keepBoxed();
      }
    }
    if (arraySize != table.arraySize()) {
      table.resizeArray(arraySize, mayUnbox);
    }
    table.layout = layout;
    table.values = values;
    table.lastLength = 0;
    for (int slot = 0; slot < oldLayout.size(); slot++) {
      int index = ArraySizing.indexOf(oldLayout.keyAt(slot));
      if (oldValues[slot] != null && index > 0 && index <= arraySize) {
        table.setElementAt(index - 1, oldValues[slot]);
      }
    }
  }

  private static void place(LuaTable table, Object key, int index, @Nullable Object value) {
    if (index > 0 && index <= table.arraySize()) {
      table.setElementAt(index - 1, value);
    } else {
      table.values[table.layout.append(key)] = value;
    }
  }

  private static KeyLayout newLayout(LuaTable table, int size) {
    if (size == 0) {
      return KeyLayout.EMPTY;
    }
    table.checkRoom(size, KeyLayout.ENTRY_BYTES);
    KeyLayout fresh = new KeyLayout(size);
    return table.heap.track(fresh, Heap.OBJECT_BYTES + (long) fresh.capacity() * Heap.SLOT_BYTES);
  }
}
