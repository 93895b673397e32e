package warden.roblox.datatypes;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.StringJoiner;
import warden.luau.runtime.NumberFormatter;

/** The ways in which datatypes write their single-precision numbers. */
final class Numerals {
  private static final int PRECISE_DIGITS = 9;
  private static final int BRIEF_DIGITS = 6;

  private Numerals() {}

  /** C's {@code %.9g} of each number, with commas between them. */
  static String precise(float... numbers) {
    StringJoiner text = new StringJoiner(", ");
    for (float number : numbers) {
      text.add(general(number, PRECISE_DIGITS));
    }
    return text.toString();
  }

  /** C's {@code %g}. */
  static String brief(float number) {
    return general(number, BRIEF_DIGITS);
  }

  /** C's {@code %g} of each number, with a space after each, the last included. */
  static String spaced(float... numbers) {
    StringBuilder text = new StringBuilder();
    for (float number : numbers) {
      text.append(brief(number)).append(' ');
    }
    return text.toString();
  }

  /** Luau source for a call of {@code function} with these numbers. */
  static String call(String function, float... numbers) {
    StringJoiner text = new StringJoiner(", ", function + "(", ")");
    for (float number : numbers) {
      text.add(source(number));
    }
    return text.toString();
  }

  /** The shortest Luau source that gives {@code number} when it is rounded to single precision. */
  static String source(float number) {
    if (Float.isNaN(number)) {
      return "0/0";
    }
    if (Float.isInfinite(number)) {
      return number > 0 ? "math.huge" : "-math.huge";
    }
    return NumberFormatter.format(Double.parseDouble(Float.toString(number)));
  }

  private static String general(float number, int digits) {
    if (number == 0 || !Float.isFinite(number)) {
      return NumberFormatter.format(number);
    }
    BigDecimal rounded =
        new BigDecimal(number, new MathContext(digits, RoundingMode.HALF_EVEN))
            .stripTrailingZeros();
    int exponent = rounded.precision() - rounded.scale() - 1;
    if (exponent >= -4 && exponent < digits) {
      return rounded.toPlainString();
    }
    String mantissa = rounded.scaleByPowerOfTen(-exponent).toPlainString();
    return String.format(Locale.ROOT, "%se%+03d", mantissa, exponent);
  }
}
