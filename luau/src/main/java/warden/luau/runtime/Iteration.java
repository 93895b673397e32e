package warden.luau.runtime;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Both kinds of {@code for} loop. A loop keeps three values of its own, followed by its variables.
 */
public final class Iteration {
  /** The global {@code next}. */
  public static final Builtin NEXT = new Builtin("next", Iteration::next);

  /** The function that {@code pairs} returns; in Luau it is not {@code next} itself. */
  public static final Builtin PAIRS_STEP = new Builtin(null, Iteration::next);

  /** The function that {@code ipairs} returns. */
  public static final Builtin IPAIRS_STEP = new Builtin(null, Iteration::nextIndex);

  /** How many values a loop keeps before its variables. */
  private static final int STATE = 3;

  private Iteration() {}

  /** Readies a numeric loop from its start, limit and step, and says whether it runs at all. */
  public static boolean prepareNumeric(LuaThread thread, @Nullable Object[] slots, int base) {
    slots[base] = bound(thread, slots[base], "initial value");
    slots[base + 1] = bound(thread, slots[base + 1], "limit");
    slots[base + 2] = bound(thread, slots[base + 2], "step");
    slots[base + STATE] = slots[base];
    return isInRange(number(slots[base]), number(slots[base + 1]), number(slots[base + 2]));
  }

  /** Sets a numeric loop's variable for the next round, and says whether there is one. */
  public static boolean stepNumeric(@Nullable Object[] slots, int base) {
    double step = number(slots[base + 2]);
    Double index = number(slots[base]) + step;
    slots[base] = index;
    slots[base + STATE] = index;
    return isInRange(index, number(slots[base + 1]), step);
  }

  /** Readies a generic loop. Where it walks a table, its values become those of a {@link Walk}. */
  public static void prepare(LuaThread thread, @Nullable Object[] slots, int base) {
    Object subject = slots[base];
    if (!(subject instanceof LuaFunction)) {
      Object iter = Metamethod.ITER.of(thread.vm(), subject);
      if (iter != null) {
        Results.spread(Calls.callOpaque(thread, iter, Results.of(subject)), slots, base, STATE);
        if (!(slots[base] instanceof LuaFunction)) {
          return;
        }
      } else if (!(subject instanceof LuaTable)
          && Metamethod.CALL.of(thread.vm(), subject) == null) {
        throw Calls.cannot("iterate over", thread, subject);
      }
    }
    Walk walk = Walk.of(slots[base], slots[base + 1], slots[base + 2]);
    if (walk != null) {
      slots[base + 1] = Walk.tableOf(slots[base], slots[base + 1]);
      slots[base] = walk;
      slots[base + 2] = 0.0;
    }
  }

  /** Sets a generic loop's variables for the next round, and says whether there is one. */
  public static boolean step(LuaThread thread, @Nullable Object[] slots, int base, int variables) {
    Object iterator = slots[base];
    if (iterator instanceof Walk walk && slots[base + 1] instanceof LuaTable table) {
      int position = (int) number(slots[base + 2]);
      if (walk == Walk.LIST) {
        Object value = table.get(position + 1);
        slots[base + 2] = position + 1.0;
        return value != null && assign(slots, base, variables, position + 1.0, value);
      }
      TableCursor cursor = new TableCursor(table);
      cursor.position = position;
      boolean found = cursor.advance();
      slots[base + 2] = (double) cursor.position;
      return found && assign(slots, base, variables, cursor.key(), cursor.value());
    }
    Object results = Calls.call(thread, iterator, Results.of(slots[base + 1], slots[base + 2]));
    Results.spread(results, slots, base + STATE, variables);
    slots[base + 2] = slots[base + STATE];
    return slots[base + 2] != null;
  }

  private static Double bound(LuaThread thread, @Nullable Object value, String role) {
    Double number = Values.toNumber(value);
    if (number == null) {
      throw LuaError.runtime(
          "invalid 'for' " + role + " (number expected, got " + thread.vm().typeOf(value) + ")");
    }
    return number;
  }

  private static double number(@Nullable Object checked) {
    return (Double) Objects.requireNonNull(checked);
  }

  public static boolean isInRange(double index, double limit, double step) {
    return step > 0 ? index <= limit : limit <= index;
  }

  private static boolean assign(
      @Nullable Object[] slots, int base, int variables, Object key, @Nullable Object value) {
    slots[base + STATE] = key;
    for (int i = 1; i < variables; i++) {
      slots[base + STATE + i] = i == 1 ? value : null;
    }
    return true;
  }

  private static @Nullable Object next(Call call) {
    TableCursor cursor = TableCursor.after(call.table(1), call.get(2));
    return cursor.advance() ? Results.of(cursor.key(), cursor.value()) : null;
  }

  private static Object nextIndex(Call call) {
    int index = call.integer(2) + 1;
    Object value = call.table(1).get(index);
    return value == null ? Results.NONE : Results.of((double) index, value);
  }
}
