package warden.luau.stdlib;

/**
 * C's {@code %f}, {@code %e} and {@code %g} for a finite number that is not negative. {@code
 * keepsPoint} is the {@code #} flag.
 */
final class FloatFormatter {
  private static final int LOWEST_PLAIN_EXPONENT = -4;

  private FloatFormatter() {}

  static String fixed(double number, int precision, boolean keepsPoint) {
    String digits = DecimalDigits.toPlaces(number, precision);
    return withPoint(digits, digits.length() - precision, keepsPoint).toString();
  }

  static String scientific(double number, int precision, boolean keepsPoint) {
    DecimalDigits decimal = DecimalDigits.significant(number, precision + 1);
    return withExponent(withPoint(decimal.digits(), 1, keepsPoint), decimal.exponent());
  }

  static String general(double number, int precision, boolean keepsPoint) {
    int count = Math.max(precision, 1);
    DecimalDigits decimal = DecimalDigits.significant(number, count);
    int exponent = decimal.exponent();
    boolean plain = exponent >= LOWEST_PLAIN_EXPONENT && exponent < count;
    String digits = DecimalDigits.padded(decimal.digits(), plain ? count - exponent : 0);
    int whole = plain ? Math.max(exponent + 1, 1) : 1;
    int length = digits.length();
    while (!keepsPoint && length > whole && digits.charAt(length - 1) == '0') {
      length--;
    }
    StringBuilder text = withPoint(digits.substring(0, length), whole, keepsPoint);
    return plain ? text.toString() : withExponent(text, exponent);
  }

  private static StringBuilder withPoint(String digits, int whole, boolean keepsPoint) {
    StringBuilder text = new StringBuilder(digits);
    return whole < digits.length() || keepsPoint ? text.insert(whole, '.') : text;
  }

  private static String withExponent(StringBuilder mantissa, int exponent) {
    String digits = DecimalDigits.padded(Integer.toString(Math.abs(exponent)), 2);
    return mantissa.append(exponent < 0 ? "e-" : "e+").append(digits).toString();
  }
}
