package warden.luau.runtime;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Where a table keeps the keys from 1 to {@link #arraySize}. It is the table's superclass, to spare
 * each access a step. Positions here count from 0.
 *
 * <p>A long run of numbers is kept unboxed in {@link #numbers}, where NaN stands for nil. Anything
 * else is in {@link #array}. One of the two is always empty.
 */
abstract sealed class ArrayPart extends LuaObject permits LuaTable {
  /** Short lists are mostly made by constructors, and code is faster if it meets one kind. */
  private static final int FEWEST_UNBOXED = 16;

  private static final double[] NO_NUMBERS = {};

  final Heap heap;
  @Nullable Object[] array = Results.NONE;
  double[] numbers = NO_NUMBERS;

  /** Keeps it from going to and fro. */
  private boolean staysBoxed;

  ArrayPart(Heap heap) {
    this.heap = heap;
  }

  /** How many keys the array part has room for. */
  public final int arraySize() {
    return array.length + numbers.length;
  }

  /** Holds numbers as objects from now on, for work that would box them again and again. */
  public final void keepBoxed() {
    if (numbers.length > 0) {
      @Nullable Object[] boxed = newSlots(numbers.length);
      for (int i = 0; i < boxed.length; i++) {
        boxed[i] = elementAt(i);
      }
      array = boxed;
      numbers = NO_NUMBERS;
    }
    staysBoxed = true;
  }

  /** A list of {@code size} times one value, or null if that would not be kept unboxed. */
  public static @Nullable LuaTable ofUnboxed(Heap heap, int size, @Nullable Object value) {
    if (size < FEWEST_UNBOXED || value == null || !canBeUnboxed(value)) {
      return null;
    }
    LuaTable table = new LuaTable(heap);
    table.numbers = ((ArrayPart) table).newNumbers(size, size);
    Arrays.fill(table.numbers, (Double) value);
    return table;
  }

  static boolean canBeUnboxed(Object value) {
    return value instanceof Double number && !number.isNaN();
  }

  final @Nullable Object elementAt(int position) {
    if (position < array.length) {
      return array[position];
    }
    double number = numbers[position];
    return Double.isNaN(number) ? null : number;
  }

  final boolean isNilAt(int position) {
    return position < array.length ? array[position] == null : Double.isNaN(numbers[position]);
  }

  final void setElementAt(int position, @Nullable Object value) {
    if (position < array.length) {
      if (position == 0 && array.length >= FEWEST_UNBOXED && array[0] == null) {
        // Likely the first element for a table from table.create.
        setFirst(value);
      } else {
        array[position] = value;
      }
    } else if (value == null) {
      numbers[position] = Double.NaN;
    } else if (canBeUnboxed(value)) {
      numbers[position] = (Double) value;
    } else {
      keepBoxed();
      array[position] = value;
    }
  }

  final boolean isArrayFull() {
    for (int i = arraySize() - 1; i >= 0; i--) {
      if (isNilAt(i)) {
        return false;
      }
    }
    return true;
  }

  /** Keeps the elements that fit. If memory runs out, nothing has changed. */
  final void resizeArray(int size, boolean mayUnbox) {
    int kept = Math.min(size, arraySize());
    if (numbers.length > 0) {
      double[] resized = newNumbers(size, kept);
      System.arraycopy(numbers, 0, resized, 0, kept);
      numbers = resized;
    } else if (!(mayUnbox && size >= FEWEST_UNBOXED && kept > 0 && tryUnbox(size))) {
      @Nullable Object[] resized = newSlots(size);
      System.arraycopy(array, 0, resized, 0, kept);
      array = resized;
    }
  }

  final void clearArray() {
    Arrays.fill(array, null);
    Arrays.fill(numbers, Double.NaN);
  }

  /** Both ranges must lie in their arrays. */
  final void copyElements(int from, ArrayPart target, int to, int count) {
    if (array.length > 0 && target.array.length > 0) {
      System.arraycopy(array, from, target.array, to, count);
    } else if (numbers.length > 0 && target.numbers.length > 0) {
      System.arraycopy(numbers, from, target.numbers, to, count);
    } else if (count > 0) {
      target.setElementAt(to, elementAt(from));
      // The first element may have made the two alike.
      if ((numbers.length > 0) == (target.numbers.length > 0)) {
        copyElements(from + 1, target, to + 1, count - 1);
        return;
      }
      for (int i = 1; i < count; i++) {
        target.setElementAt(to + i, elementAt(from + i));
      }
    }
  }

  /** Makes it a copy of {@code original}, from empty. */
  final void copyArrayOf(ArrayPart original) {
    array = newSlots(original.array.length);
    numbers = newNumbers(original.numbers.length, original.numbers.length);
    original.copyElements(0, this, 0, arraySize());
  }

  final @Nullable Object[] newSlots(int size) {
    if (size == 0) {
      return Results.NONE;
    }
    checkRoom(size, Heap.SLOT_BYTES);
    return heap.track(new Object[size], (long) size * Heap.SLOT_BYTES);
  }

  final void checkRoom(int size, int bytesEach) {
    if (size > ArraySizing.MAX_SIZE) {
      throw LuaError.runtime("table overflow");
    }
    heap.reserve((long) size * bytesEach);
  }

  private void setFirst(@Nullable Object value) {
    if (value != null && canBeUnboxed(value) && tryUnbox(array.length)) {
      numbers[0] = (Double) value;
    } else {
      array[0] = value;
    }
  }

  private boolean tryUnbox(int size) {
    int kept = Math.min(size, array.length);
    while (!staysBoxed && kept > 0 && array[kept - 1] == null) {
      kept--;
    }
    for (int i = 0; i < kept && !staysBoxed; i++) {
      staysBoxed = array[i] != null && !canBeUnboxed(array[i]);
    }
    if (staysBoxed) {
      return false;
    }
    double[] unboxed = newNumbers(size, kept);
    for (int i = 0; i < kept; i++) {
      unboxed[i] = array[i] instanceof Double number ? number : Double.NaN;
    }
    numbers = unboxed;
    array = Results.NONE;
    return true;
  }

  private double[] newNumbers(int size, int nilFrom) {
    if (size == 0) {
      return NO_NUMBERS;
    }
    checkRoom(size, Double.BYTES);
    double[] fresh = heap.track(new double[size], (long) size * Double.BYTES);
    Arrays.fill(fresh, nilFrom, size, Double.NaN);
    return fresh;
  }
}
