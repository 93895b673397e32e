package warden.luau.jit;

/**
 * The bits that say how compiled code holds a register. With neither of the first two, it does not
 * hold it.
 */
final class Form {
  static final byte OBJECT = 1;
  static final byte NUMBER = 2;
  static final byte BOTH = OBJECT | NUMBER;

  /** The open values are known to be exactly one. */
  static final byte SINGLE = 4;

  /** The number is one of {@code WholeNumbers}, and is in a long, not a double. */
  static final byte IN_LONG = 8;

  static final byte WHOLE = NUMBER | IN_LONG;

  private Form() {}

  static boolean has(int form, int bits) {
    return (form & bits) == bits;
  }

  /** Where paths meet, a register keeps what it has on all of them, or is an object. */
  static byte meet(byte a, byte b) {
    int common = a & b;
    return (byte) ((common & BOTH) == 0 ? common | OBJECT : common);
  }
}
