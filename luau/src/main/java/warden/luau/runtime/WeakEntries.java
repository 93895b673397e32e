package warden.luau.runtime;

import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/** The entries of a weak table: an ordinary table in which objects are held by weak references. */
final class WeakEntries {
  static final class Ref extends WeakReference<Object> {
    final int id;

    Ref(LuaObject object) {
      super(object);
      id = object.id();
    }
  }

  private static final int FEWEST_WRITES_BETWEEN_SWEEPS = 64;

  private final Heap heap;
  private final LuaTable entries;
  private final boolean weakKeys;
  private final boolean weakValues;
  private int writesUntilSweep = FEWEST_WRITES_BETWEEN_SWEEPS;

  private WeakEntries(Heap heap, LuaTable entries, boolean weakKeys, boolean weakValues) {
    this.heap = heap;
    this.entries = entries;
    this.weakKeys = weakKeys;
    this.weakValues = weakValues;
  }

  /** A table's entries under a {@code __mode}, or null if that makes nothing weak. */
  static @Nullable WeakEntries forMode(LuaTable strong, @Nullable Object mode) {
    String letters = mode instanceof LuaString text ? text.toLatin1() : "";
    boolean keys = letters.contains("k");
    boolean values = letters.contains("v");
    if (!keys && !values) {
      return null;
    }
    Heap heap = strong.heap;
    LuaTable entries =
        TableResizer.converted(
            strong,
            key -> keys ? wrap(heap, key) : key,
            value -> values ? wrap(heap, value) : value);
    return new WeakEntries(heap, entries, keys, values);
  }

  LuaTable toStrong() {
    heap.noteWeakRead();
    return TableResizer.converted(entries, WeakEntries::unwrap, WeakEntries::unwrap);
  }

  @Nullable Object get(Object key) {
    heap.noteWeakRead();
    return unwrap(entries.get(key));
  }

  void set(Object key, @Nullable Object value) {
    if (--writesUntilSweep < 0) {
      sweep();
    }
    boolean wrapKey = weakKeys && value != null && !entries.hasSlotFor(key);
    entries.set(
        wrapKey ? wrap(heap, key) : key, weakValues && value != null ? wrap(heap, value) : value);
  }

  int length() {
    heap.noteWeakRead();
    int length = entries.length();
    if (length > 0 && unwrap(entries.get(length)) == null) {
      sweep();
      return entries.length();
    }
    return length;
  }

  int positionAfter(Object key) {
    return entries.positionAfter(key);
  }

  boolean advance(TableCursor cursor) {
    heap.noteWeakRead();
    while (cursor.advanceIn(entries)) {
      Object key = unwrap(cursor.key());
      Object value = unwrap(cursor.value());
      if (key != null && value != null) {
        cursor.arrive(key, value);
        return true;
      }
      entries.set(cursor.key(), null);
    }
    return false;
  }

  void clear() {
    entries.clear();
  }

  WeakEntries copy() {
    return new WeakEntries(heap, entries.copy(), weakKeys, weakValues);
  }

  /** Drops the entries that lost their key or value. */
  private void sweep() {
    TableCursor cursor = new TableCursor(entries);
    while (advance(cursor)) {
      // Walking is what drops them.
    }
    writesUntilSweep = Math.max(FEWEST_WRITES_BETWEEN_SWEEPS, cursor.position / 2);
  }

  private static Object wrap(Heap heap, Object value) {
    return value instanceof LuaObject object
        ? heap.track(new Ref(object), Heap.OBJECT_BYTES)
        : value;
  }

  private static @Nullable Object unwrap(@Nullable Object stored) {
    return stored instanceof Ref ref ? ref.get() : stored;
  }
}
