package warden.luau.syntax;

import org.jspecify.annotations.Nullable;

/** The values of string tokens. */
final class StringLiterals {
  private static final int MAX_UNICODE_DIGITS = 16;

  private StringLiterals() {}

  /** The bytes that a string, or a piece of a backtick string, means; null for a bad escape. */
  static @Nullable String decode(Source source, Token token) {
    String written = source.contents(token);
    boolean isLong = token.kind() == TokenKind.LONG_STRING;
    if (written.indexOf(isLong ? '\r' : '\\') >= 0) {
      ByteReader in = source.reader(token, source.delimiterLength(token));
      StringBuilder out = new StringBuilder(written.length());
      written = isLong ? normalizeNewlines(in, out) : unescape(in, out);
    }
    return isLong && written != null && written.startsWith("\n") ? written.substring(1) : written;
  }

  private static String normalizeNewlines(ByteReader in, StringBuilder out) {
    for (int c = in.take(); c != ByteReader.END; c = in.take()) {
      if (c != '\r' || in.peek() != '\n') {
        out.append((char) c);
      }
    }
    return out.toString();
  }

  private static @Nullable String unescape(ByteReader in, StringBuilder out) {
    for (int c = in.take(); c != ByteReader.END; c = in.take()) {
      if (c != '\\') {
        out.append((char) c);
      } else if (in.accept('z')) {
        in.skipWhitespace();
      } else if (in.accept('u')) {
        int codePoint = codePoint(in);
        if (!Character.isValidCodePoint(codePoint)) {
          return null;
        }
        appendUtf8(codePoint, out);
      } else {
        int escaped = escapedByte(in);
        if (escaped < 0 || escaped > 0xFF) {
          return null;
        }
        out.append((char) escaped);
      }
    }
    return out.toString();
  }

  /** The value of an escape that means one byte; outside 0..255 if it is malformed. */
  private static int escapedByte(ByteReader in) {
    int c = in.take();
    return switch (c) {
      case 'a' -> 0x07;
      case 'b' -> '\b';
      case 'f' -> '\f';
      case 'n' -> '\n';
      case 'r' -> '\r';
      case 't' -> '\t';
      case 'v' -> 0x0B;
      case 'x' -> (hexDigit(in) << 4) | hexDigit(in);
      case '\r' -> {
        in.accept('\n');
        yield '\n';
      }
      default -> ByteReader.isDigit(c) ? decimal(c - '0', in) : c;
    };
  }

  private static int decimal(int firstDigit, ByteReader in) {
    int value = firstDigit;
    for (int digits = 1; digits < 3 && ByteReader.isDigit(in.peek()); digits++) {
      value = value * 10 + in.take() - '0';
    }
    return value;
  }

  /** Reads the braces of a Unicode escape; negative if they are malformed. */
  private static int codePoint(ByteReader in) {
    if (!in.accept('{')) {
      return -1;
    }
    int value = 0;
    for (int digits = 0; digits < MAX_UNICODE_DIGITS; digits++) {
      int digit = hexDigit(in);
      if (digit < 0) {
        return -1;
      }
      value = (value << 4) | digit; // Wraps at 32 bits, as in Luau.
      if (in.accept('}')) {
        return value;
      }
    }
    return -1;
  }

  private static int hexDigit(ByteReader in) {
    return Character.digit(in.take(), 16);
  }

  /** The JDK's encoder will not do, since Luau encodes lone surrogates too. */
  private static void appendUtf8(int codePoint, StringBuilder out) {
    if (codePoint < 0x80) {
      out.append((char) codePoint);
      return;
    }
    int trailing = codePoint < 0x800 ? 1 : codePoint < 0x10000 ? 2 : 3;
    int lengthMark = (0xFF80 >> trailing) & 0xFF;
    out.append((char) (lengthMark | (codePoint >> (6 * trailing))));
    for (int shift = 6 * (trailing - 1); shift >= 0; shift -= 6) {
      out.append((char) (0x80 | ((codePoint >> shift) & 0x3F)));
    }
  }
}
