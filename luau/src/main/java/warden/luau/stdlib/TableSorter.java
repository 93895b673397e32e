package warden.luau.stdlib;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Call;
import warden.luau.runtime.Calls;
import warden.luau.runtime.Comparison;
import warden.luau.runtime.LuaFunction;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.Results;
import warden.luau.runtime.Values;

/**
 * {@code table.sort}: a quicksort that turns to heapsort where it makes poor progress.
 *
 * <p>Scripts can see which comparisons are made and where equal elements end up, so the steps must
 * stay those of the reference. Every element is read from the table when it is needed, since any
 * comparison may change the table. Ranges include both ends.
 */
final class TableSorter {
  private static final int MOST_WITHOUT_SAFE_POINT = 1 << 15;

  private static final int MOST_BYTES_WITHOUT_SAFE_POINT = 1 << 16;

  private final Call call;
  private final LuaThread thread;
  private final LuaTable table;
  private final @Nullable LuaFunction order;
  private final int arraySize;

  private TableSorter(Call call, LuaTable table, @Nullable LuaFunction order) {
    this.call = call;
    this.thread = call.thread();
    this.table = table;
    this.order = order;
    this.arraySize = table.arraySize();
  }

  static Object sort(Call call) {
    LuaTable table = call.table(1);
    table.checkWritable();
    LuaFunction order = call.get(2) == null ? null : call.function(2);
    int length = table.length();
    if (order != null || !(trySortNumbers(table, length) || trySortStrings(table, length))) {
      table.keepBoxed();
      new TableSorter(call, table, order).quicksort(1, length, length);
    }
    return Results.NONE;
  }

  /** Any method gives the same order, unless there is a NaN, or a negative zero to tie with. */
  private static boolean trySortNumbers(LuaTable table, int length) {
    if (length > MOST_WITHOUT_SAFE_POINT || !(table.get(1) instanceof Double)) {
      return false;
    }
    double[] numbers = new double[length];
    for (int i = 0; i < length; i++) {
      if (!(table.get(i + 1) instanceof Double number) || number.isNaN() || number.equals(-0.0)) {
        return false;
      }
      numbers[i] = number;
    }
    Arrays.sort(numbers);
    for (int i = 0; i < length; i++) {
      table.set(i + 1, Double.valueOf(numbers[i]));
    }
    return true;
  }

  /** Nothing can tell equal strings apart, so here too any method will do. */
  private static boolean trySortStrings(LuaTable table, int length) {
    if (length > MOST_WITHOUT_SAFE_POINT || !(table.get(1) instanceof LuaString)) {
      return false;
    }
    LuaString[] strings = new LuaString[length];
    long bytes = 0;
    for (int i = 0; i < length; i++) {
      if (!(table.get(i + 1) instanceof LuaString text)) {
        return false;
      }
      strings[i] = text;
      bytes += text.length();
    }
    if (bytes > MOST_BYTES_WITHOUT_SAFE_POINT) {
      return false;
    }
    Arrays.sort(strings);
    for (int i = 0; i < length; i++) {
      table.set(i + 1, strings[i]);
    }
    return true;
  }

  /** Each level keeps three quarters of {@code credit}, which bounds the depth of recursion. */
  private void quicksort(int first, int last, int credit) {
    if (first >= last) {
      return;
    }
    if (credit == 0) {
      heapsort(first, last - first + 1);
      return;
    }
    swapIfLess(last, first);
    int middle = (first + last) >>> 1;
    if (middle > first && !swapIfLess(middle, first)) {
      swapIfLess(last, middle);
    }
    if (last - first < 3) {
      return;
    }
    int split = partition(first, middle, last);
    int remaining = credit / 2 + credit / 4;
    if (split - first < last - split) {
      quicksort(first, split - 1, remaining);
      quicksort(split + 1, last, remaining);
    } else {
      quicksort(split + 1, last, remaining);
      quicksort(first, split - 1, remaining);
    }
  }

  /** Splits the range around its middle element, and returns the place where that ends up. */
  private int partition(int first, int middle, int last) {
    int pivot = last - 1;
    swap(middle, pivot);
    int up = first;
    int down = pivot;
    while (true) {
      for (up++; isLess(up, pivot); up++) {
        checkOrder(up < last);
      }
      for (down--; isLess(pivot, down); down--) {
        checkOrder(down > first);
      }
      if (down < up) {
        swap(pivot, up);
        return up;
      }
      swap(up, down);
    }
  }

  /** With a consistent order, the ends of a range stop every scan. */
  private void checkOrder(boolean inRange) {
    if (!inRange) {
      throw call.error("invalid order function for sorting");
    }
  }

  private void heapsort(int base, int size) {
    for (int node = size / 2 - 1; node >= 0; node--) {
      siftDown(base, size, node);
    }
    for (int unsorted = size - 1; unsorted > 0; unsorted--) {
      swap(base, base + unsorted);
      siftDown(base, unsorted, 0);
    }
  }

  /** Sinks a node of the heap of {@code size} elements that starts at {@code base}. */
  private void siftDown(int base, int size, int start) {
    int node = start;
    while (true) {
      int largest = node;
      for (int child = 2 * node + 1; child <= 2 * node + 2 && child < size; child++) {
        if (isLess(base + largest, base + child)) {
          largest = child;
        }
      }
      if (largest == node) {
        return;
      }
      swap(base + node, base + largest);
      node = largest;
    }
  }

  private boolean swapIfLess(int a, int b) {
    boolean less = isLess(a, b);
    if (less) {
      swap(a, b);
    }
    return less;
  }

  private boolean isLess(int a, int b) {
    Object left = table.get(a);
    Object right = table.get(b);
    thread.safePoint();
    boolean less =
        order == null
            ? Comparison.less(thread, left, right)
            : Values.isTruthy(Calls.callback(thread, order, left, right));
    if (table.arraySize() != arraySize) {
      throw call.error("table modified during sorting");
    }
    return less;
  }

  private void swap(int a, int b) {
    Object held = table.get(a);
    table.set(a, table.get(b));
    table.set(b, held);
  }
}
