package warden.luau.stdlib;

/**
 * Functions that Java lacks, or in which it differs from Luau on the GNU C library: over NaN, the
 * zeros or the last digit.
 */
final class FloatMath {
  // 1 / ln 2, as the sum of two doubles.
  private static final double LOG2_E = 0x1.71547652b82fep0;
  private static final double LOG2_E_REST = 0x1.777d0ffda0d24p-56;

  // log10(2), in two parts of which the first can be multiplied by an exponent exactly.
  private static final double LOG10_2 = 0x1.34413509f6p-2;
  private static final double LOG10_2_REST = 0x1.9fef311f12b36p-42;

  private static final double LOG10_E = 0x1.bcb7b1526e50ep-2;

  /** Past this, a number's exponential is close to overflowing. */
  private static final double LARGE_EXPONENT = 709;

  private FloatMath() {}

  /** The smaller number, or the first if neither is. */
  static double min(double first, double second) {
    return second < first ? second : first;
  }

  /** The larger number, or the first if neither is. */
  static double max(double first, double second) {
    return second > first ? second : first;
  }

  static double clamp(double value, double min, double max) {
    return min(max(value, min), max);
  }

  static double sign(double number) {
    return number > 0 ? 1 : number < 0 ? -1 : 0;
  }

  static double truncate(double number) {
    return number < 0 ? Math.ceil(number) : Math.floor(number);
  }

  /** Rounds halves away from zero. */
  static double round(double number) {
    double whole = truncate(number);
    return Math.abs(number - whole) >= 0.5 ? whole + Math.signum(number) : whole;
  }

  /** The power of two of the leading bit of a finite number that is not zero. */
  static int exponent(double number) {
    return Math.abs(number) < Double.MIN_NORMAL
        ? Math.getExponent(number * 0x1p64) - 64
        : Math.getExponent(number);
  }

  static double cosh(double number) {
    double size = Math.abs(number);
    if (size < Math.log(2) / 2 || size > LARGE_EXPONENT) {
      return StrictMath.cosh(number);
    }
    double exponential = Math.exp(size);
    return 0.5 * exponential + 0.5 / exponential;
  }

  static double sinh(double number) {
    double size = Math.abs(number);
    // From 22 on, the other exponential is too small to count.
    return size < 22 || size > LARGE_EXPONENT
        ? StrictMath.sinh(number)
        : Math.copySign(0.5 * Math.exp(size), number);
  }

  static double log10(double number) {
    if (!(number > 0) || Double.isInfinite(number)) {
      return Math.log(number);
    }
    int power = exponent(number) + (number < 1 ? 1 : 0);
    double rest = Math.log(Math.scalb(number, -power));
    return power * LOG10_2_REST + LOG10_E * rest + power * LOG10_2;
  }

  /** Nearly always correctly rounded, like C's, which a quotient of two logarithms is not. */
  static double log2(double number) {
    if (!(number > 0) || Double.isInfinite(number)) {
      return Math.log(number);
    }
    int power = exponent(number);
    if (Math.scalb(number, -power) > Math.sqrt(2)) {
      power++;
    }
    // ln(1 + f) = 2(s + s^3/3 + s^5/5 + ...) for s = f / (2 + f). Each "rest" is a rounding error.
    double f = Math.scalb(number, -power) - 1;
    double s = f / (2 + f);
    double sRest = Math.fma(-s, f, f - 2 * s) / (2 + f);
    double tail = 0;
    for (int odd = 25; odd >= 3; odd -= 2) {
      tail = (tail + 1.0 / odd) * s * s;
    }
    double lnRest = 2 * (sRest * (1 + s * s) + s * tail);
    double fraction = 2 * s * LOG2_E;
    double fractionRest =
        Math.fma(2 * s, LOG2_E, -fraction) + 2 * s * LOG2_E_REST + lnRest * LOG2_E;
    double sum = power + fraction;
    return sum + (power - sum + fraction + fractionRest);
  }
}
