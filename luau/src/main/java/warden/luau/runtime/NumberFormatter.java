package warden.luau.runtime;

import java.math.BigDecimal;
import java.math.MathContext;

/** Numbers as Luau prints them: the fewest digits that read back as the same number. */
public final class NumberFormatter {
  private static final int LOWEST_PLAIN_POINT = -5;
  private static final int HIGHEST_PLAIN_POINT = 21;

  private NumberFormatter() {}

  public static String format(double number) {
    long whole = (long) number;
    if (whole != 0 && Math.abs(number) < 1e15 && (double) whole == number) {
      return Long.toString(whole);
    }
    if (Double.isNaN(number)) {
      return "nan";
    }
    String magnitude = formatMagnitude(Math.abs(number));
    return Math.copySign(1, number) < 0 ? "-" + magnitude : magnitude;
  }

  private static String formatMagnitude(double number) {
    if (number == 0) {
      return "0";
    }
    if (Double.isInfinite(number)) {
      return "inf";
    }
    String java = Double.toString(number);
    if (java.indexOf('E') < 0) {
      return java;
    }
    BigDecimal decimal = new BigDecimal(java).stripTrailingZeros();
    if (decimal.precision() == 2) {
      // Java prints two digits for the smallest subnormals, where one is enough.
      BigDecimal shorter = decimal.round(new MathContext(1));
      decimal = shorter.doubleValue() == number ? shorter : decimal;
    }
    int point = decimal.precision() - decimal.scale();
    if (point >= LOWEST_PLAIN_POINT && point <= HIGHEST_PLAIN_POINT) {
      return decimal.toPlainString();
    }
    String digits = decimal.unscaledValue().toString();
    int exponent = Math.abs(point - 1);
    return digits.charAt(0)
        + (digits.length() > 1 ? "." + digits.substring(1) : "")
        + (point > 0 ? "e+" : "e-")
        + (exponent < 10 ? "0" : "")
        + exponent;
  }
}
