package warden.luau.stdlib;

import warden.luau.runtime.Call;
import warden.luau.runtime.LuaStringBuilder;

/**
 * What stands between a {@code %} and its conversion letter.
 *
 * @param flags a bit for each flag, in the order of {@link #FLAGS}
 * @param precision negative if none is given
 * @param length how many bytes it takes up in the format
 */
record FormatSpec(int flags, int width, int precision, int length) {
  private static final String FLAGS = "-+ #0";
  private static final int MOST_DIGITS = 2;
  private static final FormatSpec EMPTY = new FormatSpec(0, 0, -1, 0);

  static FormatSpec parse(Call call, byte[] format, int from) {
    if (Bytes.at(format, from) > '9') {
      return EMPTY;
    }
    int at = from;
    int flags = 0;
    for (int flag; (flag = FLAGS.indexOf(Bytes.at(format, at))) >= 0; at++) {
      if (at - from == FLAGS.length()) {
        throw call.error("invalid format (repeated flags)");
      }
      flags |= 1 << flag;
    }
    int end = endOfNumber(call, format, at);
    int width = number(format, at, end);
    int precision = -1;
    if (Bytes.at(format, end) == '.') {
      at = end + 1;
      end = endOfNumber(call, format, at);
      precision = number(format, at, end);
    }
    return new FormatSpec(flags, width, precision, end - from);
  }

  boolean has(char flag) {
    return flags != 0 && (flags >> FLAGS.indexOf(flag) & 1) != 0;
  }

  /** What goes before a signed number. */
  String sign(boolean negative) {
    return negative ? "-" : has('+') ? "+" : has(' ') ? " " : "";
  }

  /** Writes a field of this width. Zeros, where they may pad it, go after the prefix. */
  void write(LuaStringBuilder output, String prefix, String body, boolean takesZeros) {
    int padding = width - prefix.length() - body.length();
    if (padding <= 0) {
      output.append(prefix).append(body);
    } else if (has('-')) {
      output.append(prefix).append(body).append(" ".repeat(padding));
    } else if (takesZeros && has('0')) {
      output.append(prefix).append("0".repeat(padding)).append(body);
    } else {
      output.append(" ".repeat(padding)).append(prefix).append(body);
    }
  }

  private static int endOfNumber(Call call, byte[] format, int from) {
    int end = from;
    for (; Bytes.isDigit(Bytes.at(format, end)); end++) {
      if (end - from == MOST_DIGITS) {
        throw call.error("invalid format (width or precision too long)");
      }
    }
    return end;
  }

  private static int number(byte[] format, int from, int to) {
    int number = 0;
    for (int i = from; i < to; i++) {
      number = number * 10 + (format[i] - '0');
    }
    return number;
  }
}
