package warden.luau.syntax;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

/** The bytes being parsed, and the text of their tokens. */
final class Source {
  /** A message quotes no more of a token than this; Luau's own messages end near here. */
  private static final int MAX_QUOTED_BYTES = 512;

  private final byte[] bytes;
  private final Runnable safePoint;

  Source(byte[] bytes, Runnable safePoint) {
    this.bytes = bytes;
    this.safePoint = safePoint;
  }

  /** Reads a token, leaving out {@code margin} bytes at each end. */
  ByteReader reader(Token token, int margin) {
    return new ByteReader(bytes, token.start() + margin, token.end() - margin, safePoint);
  }

  String text(int start, int end) {
    return new String(bytes, start, end - start, ISO_8859_1);
  }

  /** What stands between the delimiters of a string token, as it was written. */
  String contents(Token string) {
    int margin = delimiterLength(string);
    return text(string.start() + margin, string.end() - margin);
  }

  int delimiterLength(Token string) {
    if (string.kind() != TokenKind.LONG_STRING) {
      return 1;
    }
    ByteReader in = reader(string, 1);
    return in.skipAll('=') + 2;
  }

  /** The name in an {@code @name} token. */
  String attributeName(Token attribute) {
    return text(attribute.start() + 1, attribute.end());
  }

  /** How a message refers to a token. */
  String describe(Token token) {
    return switch (token.kind()) {
      case END_OF_SOURCE -> "<eof>";
      case QUOTED_STRING, LONG_STRING -> '"' + shorten(contents(token)) + '"';
      case BACKTICK_STRING, INTERPOLATION_START, INTERPOLATION_MIDDLE, INTERPOLATION_END ->
          shorten(text(token.start(), token.end()));
      case ATTRIBUTE -> quote(attributeName(token));
      case UNFINISHED_STRING -> "malformed string";
      case UNFINISHED_COMMENT -> "unfinished comment";
      case DOUBLE_BRACE -> "'{{', which is invalid (did you mean '\\{'?)";
      case INVALID_UTF8 -> describeCharacter(0);
      case STRAY_UNICODE -> describeCharacter(codePoint(token));
      default -> quote(text(token.start(), token.end()));
    };
  }

  static String quote(String text) {
    return "'" + shorten(text) + "'";
  }

  private static String shorten(String text) {
    return text.length() <= MAX_QUOTED_BYTES ? text : text.substring(0, MAX_QUOTED_BYTES) + "...";
  }

  /** Unlike the JDK's decoder, Luau lets overlong forms and surrogates through. */
  private int codePoint(Token token) {
    int codePoint = bytes[token.start()] & (0x7F >> (token.end() - token.start()));
    for (int i = token.start() + 1; i < token.end(); i++) {
      codePoint = (codePoint << 6) | (bytes[i] & 0x3F);
    }
    return codePoint;
  }

  private static String describeCharacter(int codePoint) {
    if (codePoint == 0) {
      return "invalid UTF-8 sequence";
    }
    String name = "Unicode character U+" + Integer.toHexString(codePoint);
    String meant = Lookalikes.ascii(codePoint);
    return meant == null ? name : name + " (did you mean '" + meant + "'?)";
  }
}
