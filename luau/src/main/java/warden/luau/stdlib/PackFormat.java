package warden.luau.stdlib;

import warden.luau.runtime.Call;
import warden.luau.runtime.LuaString;

/** Reads the format of {@code string.pack} and its relatives, one option at a time. */
final class PackFormat {
  enum Kind {
    SIGNED,
    UNSIGNED,
    FLOAT,
    FIXED_STRING,
    /** A string that follows its length. The option's size is that of the length. */
    COUNTED_STRING,
    TERMINATED_STRING,
    /** Stands for no value: padding, alignment, a setting or a space. */
    FILLER
  }

  private static final int WIDEST_INTEGER = 16;

  private final Call call;
  private final byte[] format;
  private int at;
  private boolean littleEndian = true;
  private int maxAlignment = 1;
  private Kind kind = Kind.FILLER;
  private int size;
  private int padding;

  /** Takes the call's first argument as the format. */
  PackFormat(Call call) {
    this.call = call;
    this.format = call.string(1).bytes();
  }

  /** Moves to the next option, if there is one, for data that has reached {@code offset}. */
  boolean advance(long offset) {
    call.thread().safePoint();
    if (isAtEnd()) {
      return false;
    }
    int alignment;
    if (format[at] == 'X') {
      at++;
      alignment = readAlignment();
    } else {
      readOption();
      alignment = kind == Kind.FIXED_STRING ? 1 : size;
    }
    alignment = Math.clamp(alignment, 1, maxAlignment);
    if (Integer.bitCount(alignment) != 1) {
      throw call.argumentError(1, "format asks for alignment not power of 2");
    }
    padding = (int) (-offset & (alignment - 1));
    return true;
  }

  Kind kind() {
    return kind;
  }

  /** How many bytes the option takes, not counting a string of variable length. */
  int size() {
    return size;
  }

  /** How many bytes go before the option to align it. */
  int padding() {
    return padding;
  }

  /** Which byte of the option's number lies at {@code index}, where 0 is the least significant. */
  int significance(int index) {
    return littleEndian ? index : size - 1 - index;
  }

  private boolean isAtEnd() {
    return Bytes.at(format, at) == 0;
  }

  /** Reads the option after an {@code X}, of which only the size counts. */
  private int readAlignment() {
    int alignment = 0;
    if (!isAtEnd()) {
      readOption();
      alignment = kind == Kind.FIXED_STRING ? 0 : size;
    }
    if (alignment == 0) {
      throw call.argumentError(1, "invalid next option for option 'X'");
    }
    set(Kind.FILLER, 0);
    return alignment;
  }

  private void readOption() {
    char letter = (char) Bytes.at(format, at++);
    set(Kind.FILLER, 0);
    switch (letter) {
      case 'b' -> set(Kind.SIGNED, 1);
      case 'B' -> set(Kind.UNSIGNED, 1);
      case 'h' -> set(Kind.SIGNED, 2);
      case 'H' -> set(Kind.UNSIGNED, 2);
      case 'j' -> set(Kind.SIGNED, 4);
      case 'J', 'T' -> set(Kind.UNSIGNED, 4);
      case 'l' -> set(Kind.SIGNED, 8);
      case 'L' -> set(Kind.UNSIGNED, 8);
      case 'i' -> set(Kind.SIGNED, readIntegerSize(4));
      case 'I' -> set(Kind.UNSIGNED, readIntegerSize(4));
      case 'f' -> set(Kind.FLOAT, 4);
      case 'd', 'n' -> set(Kind.FLOAT, 8);
      case 's' -> set(Kind.COUNTED_STRING, readIntegerSize(4));
      case 'z' -> set(Kind.TERMINATED_STRING, 0);
      case 'c' -> {
        if (!isAtDigit()) {
          throw call.error("missing size for format option 'c'");
        }
        set(Kind.FIXED_STRING, readSize());
      }
      case 'x' -> set(Kind.FILLER, 1);
      case '<', '=' -> littleEndian = true;
      case '>' -> littleEndian = false;
      case '!' -> maxAlignment = readIntegerSize(8);
      case ' ', 'X' -> {}
      default -> throw call.error("invalid format option '" + letter + "'");
    }
  }

  private void set(Kind newKind, int newSize) {
    kind = newKind;
    size = newSize;
  }

  private boolean isAtDigit() {
    return Bytes.isDigit(Bytes.at(format, at));
  }

  private int readIntegerSize(int ifAbsent) {
    int bytes = isAtDigit() ? readSize() : ifAbsent;
    if (bytes < 1 || bytes > WIDEST_INTEGER) {
      throw call.error("integral size (" + bytes + ") out of limits [1," + WIDEST_INTEGER + "]");
    }
    return bytes;
  }

  private int readSize() {
    long number = 0;
    while (isAtDigit()) {
      number = number * 10 + (format[at] - '0');
      if (number > LuaString.MAX_LENGTH) {
        throw call.error("size specifier is too large");
      }
      Bytes.pace(call.thread(), at++);
    }
    return (int) number;
  }
}
