package warden.luau.jit;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The registers that compiled code hands over at an exit. It is public for that code alone. */
public final class Spill {
  final int exit;
  @Nullable Object[] values = new Object[8];
  private int count;

  private Spill(int exit) {
    this.exit = exit;
  }

  public static Spill at(int exit) {
    return new Spill(exit);
  }

  public Spill addObject(@Nullable Object value) {
    if (count == values.length) {
      values = Arrays.copyOf(values, 2 * count);
    }
    values[count++] = value;
    return this;
  }

  public Spill addNumber(double value) {
    return addObject(value);
  }
}
