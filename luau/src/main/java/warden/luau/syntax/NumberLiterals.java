package warden.luau.syntax;

/** The values of number tokens. Underscores may stand anywhere in one, and mean nothing. */
final class NumberLiterals {
  /** A number with no more digits than this is exact as a double. */
  private static final int EXACT_DIGITS = 15;

  private static final double TWO_TO_THE_64 = 0x1p64;

  private final Token token;
  private final ByteReader in;

  /** The digits read so far, as one integer; meaningless past {@link #EXACT_DIGITS}. */
  private long mantissa;

  private NumberLiterals(Token token, ByteReader in) {
    this.token = token;
    this.in = in;
  }

  static double decode(Source source, Token token) {
    return new NumberLiterals(token, source.reader(token, 0)).number(source);
  }

  // number ::= '0x' hexdigit+ | '0b' bit+ | digit* ['.' digit*] ['e' ['+' | '-'] digit+]
  private double number(Source source) {
    if (in.accept('0')) {
      if (accept('x', 'X')) {
        return unsigned(4);
      }
      if (accept('b', 'B')) {
        return unsigned(1);
      }
    }
    int wholeDigits = digits();
    int fractionDigits = in.accept('.') ? digits() : 0;
    boolean hasExponent = accept('e', 'E');
    if (hasExponent) {
      accept('+', '-');
    }
    if ((hasExponent && digits() == 0) || peek() != ByteReader.END) {
      throw malformed();
    }
    if (hasExponent || wholeDigits + fractionDigits > EXACT_DIGITS) {
      return Double.parseDouble(source.text(token.start(), token.end()).replace("_", ""));
    }
    // Both operands are exact, so the quotient is correctly rounded.
    return mantissa / Math.pow(10, fractionDigits);
  }

  /** Hexadecimal or binary digits. Like Luau, it saturates at 64 bits. */
  private double unsigned(int bitsPerDigit) {
    long value = 0;
    boolean overflowed = false;
    do {
      int digit = Character.digit(peek(), 1 << bitsPerDigit);
      if (digit < 0) {
        throw malformed();
      }
      in.skip();
      overflowed |= Long.numberOfLeadingZeros(value) < bitsPerDigit;
      value = (value << bitsPerDigit) | digit;
    } while (peek() != ByteReader.END);
    if (overflowed) {
      return TWO_TO_THE_64;
    }
    // Halving keeps the lowest bit, which decides ties in the rounding.
    return value >= 0 ? (double) value : 2.0 * (double) ((value >>> 1) | (value & 1));
  }

  private int digits() {
    int count = 0;
    while (ByteReader.isDigit(peek())) {
      mantissa = mantissa * 10 + (in.take() - '0');
      count++;
    }
    return count;
  }

  private boolean accept(char one, char other) {
    in.skipAll('_');
    return in.accept(one) || in.accept(other);
  }

  private int peek() {
    in.skipAll('_');
    return in.peek();
  }

  private SyntaxError malformed() {
    return token.error("Malformed number");
  }
}
