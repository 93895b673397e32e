package warden.luau.stdlib;

import static warden.luau.stdlib.Casts.fromUnsigned;
import static warden.luau.stdlib.Casts.toBits;

import warden.luau.runtime.Guess;
import warden.luau.runtime.Values;

/** The {@code bit32} library's functions on numbers, for the library and for compiled code. */
public final class Bit32Shortcuts {
  private Bit32Shortcuts() {}

  public static double band(double a, double b) {
    return fromUnsigned(toBits(a) & toBits(b));
  }

  public static double band(double a, double b, double c) {
    return band(band(a, b), c);
  }

  public static double bor(double a, double b) {
    return fromUnsigned(toBits(a) | toBits(b));
  }

  public static double bor(double a, double b, double c) {
    return bor(bor(a, b), c);
  }

  public static double bor(double a, double b, double c, double d) {
    return bor(bor(a, b), bor(c, d));
  }

  public static double bxor(double a, double b) {
    return fromUnsigned(toBits(a) ^ toBits(b));
  }

  public static double bxor(double a, double b, double c) {
    return bxor(bxor(a, b), c);
  }

  public static double bxor(double a, double b, double c, double d) {
    return bxor(bxor(a, b), bxor(c, d));
  }

  public static boolean btest(double a, double b) {
    return band(a, b) != 0;
  }

  public static double bnot(double value) {
    return fromUnsigned(~toBits(value));
  }

  public static double lshift(double value, double distance) {
    return shiftLeft(toBits(value), Values.toInt(distance));
  }

  public static double rshift(double value, double distance) {
    return shiftLeft(toBits(value), -Values.toInt(distance));
  }

  public static double arshift(double value, double distance) {
    int by = Values.toInt(distance);
    return by < 0
        ? shiftLeft(toBits(value), -by)
        : fromUnsigned(toBits(value) >> Math.min(by, Integer.SIZE - 1));
  }

  public static double lrotate(double value, double distance) {
    return fromUnsigned(Integer.rotateLeft(toBits(value), Values.toInt(distance)));
  }

  public static double rrotate(double value, double distance) {
    return fromUnsigned(Integer.rotateRight(toBits(value), Values.toInt(distance)));
  }

  public static double byteswap(double value) {
    return fromUnsigned(Integer.reverseBytes(toBits(value)));
  }

  public static double countlz(double value) {
    return Integer.numberOfLeadingZeros(toBits(value));
  }

  public static double countrz(double value) {
    return Integer.numberOfTrailingZeros(toBits(value));
  }

  public static double extract(double value, double start) {
    return extract(value, start, 1);
  }

  public static double extract(double value, double start, double width) {
    return fromUnsigned((toBits(value) & mask(start, width)) >>> Values.toInt(start));
  }

  public static double replace(double value, double field, double start, double width) {
    int mask = mask(start, width);
    return fromUnsigned((toBits(value) & ~mask) | ((toBits(field) << Values.toInt(start)) & mask));
  }

  private static int mask(double start, double width) {
    int from = Values.toInt(start);
    int bits = Values.toInt(width);
    Guess.that(from >= 0 && bits > 0 && bits <= Integer.SIZE - from);
    return (-1 >>> (Integer.SIZE - bits)) << from;
  }

  private static double shiftLeft(int value, int distance) {
    if (distance <= -Integer.SIZE || distance >= Integer.SIZE) {
      return 0;
    }
    return fromUnsigned(distance < 0 ? value >>> -distance : value << distance);
  }
}
