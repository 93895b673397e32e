package warden.luau.runtime;

import org.jspecify.annotations.Nullable;

/**
 * What a call returns: one value stands for itself, so the usual case allocates nothing, and any
 * number of values is an {@code Object[]}. Nobody changes such an array, or an array of arguments,
 * once it has been handed over.
 */
public final class Results {
  public static final @Nullable Object[] NONE = {};

  private static final int FREE_VALUES = 32;

  private Results() {}

  /** Several values. Numbers must be doubles. */
  public static @Nullable Object[] of(@Nullable Object... values) {
    return values;
  }

  public static @Nullable Object first(@Nullable Object results) {
    if (results instanceof Object[] values) {
      return values.length == 0 ? null : values[0];
    }
    return results;
  }

  public static @Nullable Object[] toArray(@Nullable Object results) {
    return results instanceof Object[] values ? values : new @Nullable Object[] {results};
  }

  public static @Nullable Object[] prepend(@Nullable Object head, @Nullable Object results) {
    if (!(results instanceof Object[] values)) {
      return new @Nullable Object[] {head, results};
    }
    @Nullable Object[] all = new Object[values.length + 1];
    all[0] = head;
    System.arraycopy(values, 0, all, 1, values.length);
    return all;
  }

  /**
   * Charges for a list of values that a call holds, if it is longer than a call is taken to cost.
   * Recursion multiplies it.
   */
  public static @Nullable Object[] charged(Heap heap, @Nullable Object[] values) {
    return values.length > FREE_VALUES
        ? heap.track(values, (long) Integer.BYTES * values.length)
        : values;
  }

  /** Stores exactly {@code count} values from {@code start} on, with nil for those missing. */
  public static void spread(
      @Nullable Object results, @Nullable Object[] into, int start, int count) {
    if (results instanceof Object[] values) {
      for (int i = 0; i < count; i++) {
        into[start + i] = i < values.length ? values[i] : null;
      }
    } else {
      for (int i = 0; i < count; i++) {
        into[start + i] = i == 0 ? results : null;
      }
    }
  }

  /** The value at a zero-based index, or nil. */
  public static @Nullable Object at(@Nullable Object results, int index) {
    if (results instanceof Object[] values) {
      return index < values.length ? values[index] : null;
    }
    return index == 0 ? results : null;
  }

  /** The one value, or a {@link WrongGuess} if the results are an array. */
  public static @Nullable Object expectOne(@Nullable Object results) {
    Guess.that(!(results instanceof Object[]));
    return results;
  }

  /**
   * The arguments after the first {@code parameters}. Registers, which never start at 0, are
   * copied.
   */
  public static @Nullable Object[] varargs(
      LuaThread thread, @Nullable Object[] source, int start, int count, int parameters) {
    int from = start + parameters;
    if (count <= parameters) {
      return NONE;
    }
    return charged(
        thread.heap(),
        from == 0 && count == source.length ? source : slice(source, from, count - parameters));
  }

  public static @Nullable Object[] slice(@Nullable Object[] source, int start, int count) {
    if (count == 0) {
      return NONE;
    }
    @Nullable Object[] values = new Object[count];
    for (int i = 0; i < count; i++) {
      values[i] = source[start + i];
    }
    return values;
  }

  /** Some registers, followed by open values. */
  public static @Nullable Object[] join(
      @Nullable Object[] registers, int start, int count, @Nullable Object open) {
    @Nullable Object[] rest = toArray(open);
    if (count == 0) {
      return rest;
    }
    @Nullable Object[] values = new Object[count + rest.length];
    System.arraycopy(registers, start, values, 0, count);
    System.arraycopy(rest, 0, values, count, rest.length);
    return values;
  }
}
