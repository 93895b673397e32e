package warden.luau.stdlib;

import warden.luau.runtime.Values;

/** C's casts from a double, with what they give on x86-64 for a number that does not fit. */
final class Casts {
  private Casts() {}

  /** The bits of an unsigned 64-bit number. Negative numbers wrap around. */
  static long toUnsignedLong(double number) {
    return number >= 0x1p63
        ? Values.toLong(number - 0x1p63) ^ Long.MIN_VALUE
        : Values.toLong(number);
  }

  /** The low 32 bits of the number's whole part. */
  static int toBits(double number) {
    return (int) Values.toLong(number);
  }

  static double fromUnsigned(long bits) {
    // Halving keeps the lowest bit, so that the conversion still rounds the right way.
    return bits >= 0 ? (double) bits : 2 * (double) ((bits >>> 1) | (bits & 1));
  }
}
