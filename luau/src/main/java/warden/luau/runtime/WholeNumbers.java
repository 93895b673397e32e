package warden.luau.runtime;

import org.jspecify.annotations.Nullable;

/**
 * Arithmetic on longs that stand for doubles, where both give the same: whole numbers of up to 50
 * bits, without negative zero. Any other result is a wrong guess.
 */
public final class WholeNumbers {
  private static final int BITS = 50;
  private static final long LIMIT = 1L << BITS;

  /** Steps this small need no check: days of them would not use up a double's three more bits. */
  public static final int LONGEST_FREE_STEP = 4;

  private WholeNumbers() {}

  public static boolean includes(@Nullable Object value) {
    return value instanceof Double number && includes(number.doubleValue());
  }

  private static boolean includes(double number) {
    return Math.abs(number) < LIMIT && isSame((double) (long) number, number);
  }

  private static boolean isSame(double a, double b) {
    return Double.doubleToRawLongBits(a) == Double.doubleToRawLongBits(b);
  }

  public static long of(double number) {
    Guess.that(includes(number));
    return (long) number;
  }

  public static long checked(long result) {
    if ((result + LIMIT) >>> (BITS + 1) != 0) {
      throw Guess.WRONG;
    }
    return result;
  }

  /** Whether a product with it always fits a long, and is never negative zero. */
  public static boolean isSafeFactor(double factor) {
    return factor > 0 && factor < 1 << 10;
  }

  public static long multiply(long a, long b) {
    long product = a * b;
    // As doubles, so that it fails for an overflow too, and for negative zero.
    if (!isSame((double) a * (double) b, (double) product)) {
      throw Guess.WRONG;
    }
    return checked(product);
  }
}
