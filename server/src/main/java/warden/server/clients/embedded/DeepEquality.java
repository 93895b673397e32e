package warden.server.clients.embedded;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Comparison;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaBuffer;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.TableCursor;
import warden.luau.runtime.Values;

/**
 * Compares tables by their contents, however deep or cyclic they are, and all else by {@code ==}.
 */
final class DeepEquality {
  private record Pair(LuaTable left, LuaTable right) {}

  private final LuaThread thread;
  private final Set<Pair> met = new HashSet<>();
  private final Deque<Pair> unchecked = new ArrayDeque<>();

  private DeepEquality(LuaThread thread) {
    this.thread = thread;
  }

  static boolean holds(LuaThread thread, @Nullable Object a, @Nullable Object b) {
    DeepEquality equality = new DeepEquality(thread);
    boolean equal = equality.mayBeEqual(a, b);
    while (equal && !equality.unchecked.isEmpty()) {
      equal = equality.haveSameEntries(equality.unchecked.pop());
    }
    return equal;
  }

  private boolean mayBeEqual(@Nullable Object a, @Nullable Object b) {
    thread.safePoint();
    // NaN equals NaN here, or it could never be asserted.
    if ((a instanceof Double number && number.equals(b)) || Comparison.equal(thread, a, b)) {
      return true;
    }
    if (a instanceof LuaTable left && b instanceof LuaTable right) {
      Pair pair = thread.heap().track(new Pair(left, right), 2L * Heap.OBJECT_BYTES);
      if (met.add(pair)) {
        unchecked.push(pair);
      }
      return true;
    }
    return a instanceof LuaBuffer left
        && b instanceof LuaBuffer right
        && Arrays.equals(left.bytes(), right.bytes());
  }

  private boolean haveSameEntries(Pair pair) {
    TableCursor twin = new TableCursor(pair.right);
    for (TableCursor entry = new TableCursor(pair.left); entry.advance(); ) {
      if (!twin.advance()) {
        return false;
      }
      // Equal tables mostly have their keys in one order, and a lookup would miss the cache.
      Object other =
          Values.rawEquals(entry.key(), twin.key()) ? twin.value() : pair.right.get(entry.key());
      if (!mayBeEqual(entry.value(), other)) {
        return false;
      }
    }
    return !twin.advance();
  }
}
