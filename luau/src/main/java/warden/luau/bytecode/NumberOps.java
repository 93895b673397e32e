package warden.luau.bytecode;

/** The arithmetic in which Luau differs from Java, shared by constant folding and execution. */
public final class NumberOps {
  private NumberOps() {}

  public static double modulo(double a, double b) {
    return a - Math.floor(a / b) * b;
  }

  public static double floorDivide(double a, double b) {
    return Math.floor(a / b);
  }

  /** C's {@code pow}, which unlike Java's gives 1 for 1 to any power and -1 to an infinite one. */
  public static double power(double base, double exponent) {
    if (base == 1 || (base == -1 && Double.isInfinite(exponent))) {
      return 1;
    }
    return Math.pow(base, exponent);
  }

  /** Luau multiplies out a few literal exponents, which can round differently from {@code pow}. */
  public static double powerOfLiteral(double base, double exponent) {
    if (exponent == 2) {
      return base * base;
    }
    if (exponent == 3) {
      return base * base * base;
    }
    return exponent == 0.5 ? Math.sqrt(base) : power(base, exponent);
  }
}
