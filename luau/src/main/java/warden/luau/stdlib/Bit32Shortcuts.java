package warden.luau.stdlib;

import warden.luau.runtime.Guess;

/** The {@code bit32} library's functions on numbers, for the library and for compiled code. */
public final class Bit32Shortcuts {
  static final long ALL_BITS = 0xFFFFFFFFL;

  private Bit32Shortcuts() {}

  public static long bandFold(long a, long b) {
    return a & b & ALL_BITS;
  }

  public static long borFold(long a, long b) {
    return (a | b) & ALL_BITS;
  }

  public static long bxorFold(long a, long b) {
    return (a ^ b) & ALL_BITS;
  }

  public static boolean btest(long a, long b) {
    return bandFold(a, b) != 0;
  }

  public static long bnot(long value) {
    return ~value & ALL_BITS;
  }

  public static long lshift(long value, int distance) {
    return shiftLeft((int) value, distance);
  }

  public static long rshift(long value, int distance) {
    return shiftLeft((int) value, -distance);
  }

  public static long arshift(long value, int distance) {
    return distance < 0
        ? shiftLeft((int) value, -distance)
        : Integer.toUnsignedLong((int) value >> Math.min(distance, Integer.SIZE - 1));
  }

  public static long lrotate(long value, int distance) {
    return Integer.toUnsignedLong(Integer.rotateLeft((int) value, distance));
  }

  public static long rrotate(long value, int distance) {
    return Integer.toUnsignedLong(Integer.rotateRight((int) value, distance));
  }

  public static long byteswap(long value) {
    return Integer.toUnsignedLong(Integer.reverseBytes((int) value));
  }

  public static long countlz(long value) {
    return Integer.numberOfLeadingZeros((int) value);
  }

  public static long countrz(long value) {
    return Integer.numberOfTrailingZeros((int) value);
  }

  public static long extract(long value, int start) {
    return extract(value, start, 1);
  }

  public static long extract(long value, int start, int width) {
    return Integer.toUnsignedLong(((int) value & mask(start, width)) >>> start);
  }

  public static long replace(long value, long field, int start, int width) {
    int mask = mask(start, width);
    return Integer.toUnsignedLong(((int) value & ~mask) | (((int) field << start) & mask));
  }

  private static int mask(int start, int width) {
    Guess.that(start >= 0 && width > 0 && width <= Integer.SIZE - start);
    return (-1 >>> (Integer.SIZE - width)) << start;
  }

  private static long shiftLeft(int value, int distance) {
    if (distance <= -Integer.SIZE || distance >= Integer.SIZE) {
      return 0;
    }
    return Integer.toUnsignedLong(distance < 0 ? value >>> -distance : value << distance);
  }
}
