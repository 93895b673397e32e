package warden.luau.stdlib;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/**
 * The leading digits of a finite number that is not negative. As in C, its exact binary value is
 * rounded, with ties going to the even digit.
 *
 * @param exponent the power of ten of the first digit
 */
record DecimalDigits(String digits, int exponent) {
  private static final int LONG_DIGITS = 18;
  private static final int FRACTION_BITS = 52;
  private static final long OUT_OF_REACH = -1;

  /** Rounds to {@code count} significant digits. */
  static DecimalDigits significant(double number, int count) {
    if (number == 0) {
      return new DecimalDigits("0".repeat(count), 0);
    }
    if (count <= LONG_DIGITS) {
      int exponent = (int) Math.floor(Math.log10(number));
      long scaled = scaleQuickly(number, count - 1 - exponent);
      // Next to a power of ten the logarithm may be off by one.
      if (scaled > powerOfTen(count - 1) && scaled < powerOfTen(count)) {
        return new DecimalDigits(Long.toString(scaled), exponent);
      }
    }
    BigDecimal rounded =
        new BigDecimal(number).round(new MathContext(count, RoundingMode.HALF_EVEN));
    String digits = rounded.unscaledValue().toString();
    return new DecimalDigits(
        digits.concat("0".repeat(count - digits.length())), digits.length() - 1 - rounded.scale());
  }

  /** The digits down to {@code places} after the point, with at least one before it. */
  static String toPlaces(double number, int places) {
    long scaled = scaleQuickly(number, places);
    return padded(
        scaled == OUT_OF_REACH ? scaleSlowly(number, places) : Long.toString(scaled), places + 1);
  }

  /** Adds leading zeros to make up {@code count} digits. */
  static String padded(String digits, int count) {
    return digits.length() >= count ? digits : "0".repeat(count - digits.length()).concat(digits);
  }

  private static String scaleSlowly(double number, int places) {
    BigDecimal rounded = new BigDecimal(number).setScale(places, RoundingMode.HALF_EVEN);
    return rounded.unscaledValue().toString();
  }

  /** {@code number * 10^places}, rounded, where 128-bit arithmetic can find it exactly. */
  private static long scaleQuickly(double number, int places) {
    if (number == 0) {
      return 0;
    }
    // The number is mantissa / 2^shift.
    int shift = FRACTION_BITS - Math.getExponent(number);
    if (places < 0 || places > LONG_DIGITS || shift < 1 || shift >= Long.SIZE) {
      return OUT_OF_REACH;
    }
    long mantissa = (long) Math.scalb(number, shift);
    long factor = powerOfTen(places);
    long high = Math.multiplyHigh(mantissa, factor);
    long low = mantissa * factor;
    if (high >>> (shift - 1) != 0) {
      return OUT_OF_REACH;
    }
    long whole = high << (Long.SIZE - shift) | low >>> shift;
    long rest = low & ((1L << shift) - 1);
    long half = 1L << (shift - 1);
    long rounded = rest > half || (rest == half && (whole & 1) == 1) ? whole + 1 : whole;
    return rounded < 0 ? OUT_OF_REACH : rounded;
  }

  private static long powerOfTen(int exponent) {
    return Math.powExact(10L, exponent);
  }
}
