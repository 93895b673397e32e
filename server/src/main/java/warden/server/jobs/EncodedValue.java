package warden.server.jobs;

import org.jspecify.annotations.Nullable;
import warden.luau.runtime.NumberFormatter;

/**
 * A Luau value as a reply gives it.
 *
 * @param value null for nil; otherwise a Boolean, a Long, a finite Double or a String
 * @param type its {@code typeof}
 * @param escaped whether it is a string that is not UTF-8, given as a Luau literal
 * @param cut whether it was too long or too deep to keep, so that part of it is gone for good
 */
public record EncodedValue(@Nullable Object value, String type, boolean escaped, boolean cut) {
  /** Whole numbers up to here are exact in every JSON reader. */
  private static final double LARGEST_EXACT = 0x1p53;

  /** A number as a {@code value}. */
  public static Object scalarOf(Double number) {
    if (!Double.isFinite(number)) {
      return NumberFormatter.format(number);
    }
    Long whole = number.longValue();
    boolean isWhole = Math.abs(number) <= LARGEST_EXACT && number.equals(whole.doubleValue());
    return isWhole ? (Object) whole : (Object) number;
  }
}
