package warden.luau.syntax;

/**
 * Steps through source bytes, counting lines and passing the safe point as it goes, so that every
 * loop over the source can be interrupted. As in Luau, a zero byte ends the source.
 */
final class ByteReader {
  /** What {@link #peek} gives at the end. */
  static final int END = 0;

  private static final int BYTES_PER_SAFE_POINT = 512;

  private final byte[] source;
  private final int limit;
  private final Runnable safePoint;
  private int position;
  private int nextSafePoint;
  private int line = 1;
  private int lineStart;

  ByteReader(byte[] source, int start, int limit, Runnable safePoint) {
    this.source = source;
    this.position = start;
    this.limit = limit;
    this.safePoint = safePoint;
    this.nextSafePoint = start + BYTES_PER_SAFE_POINT;
  }

  int position() {
    return position;
  }

  int line() {
    return line;
  }

  int column() {
    return position - lineStart;
  }

  int peek() {
    return peek(0);
  }

  int peek(int ahead) {
    return position + ahead < limit ? source[position + ahead] & 0xFF : END;
  }

  /** Steps over a byte that is known not to be a line feed. */
  void skip() {
    if (++position >= nextSafePoint) {
      nextSafePoint = position + BYTES_PER_SAFE_POINT;
      safePoint.run();
    }
  }

  /** Returns the next byte and steps over it, unless this is the end. */
  int take() {
    int next = peek();
    if (next == '\n') {
      line++;
      lineStart = position + 1;
    }
    if (next != END) {
      skip();
    }
    return next;
  }

  boolean accept(char expected) {
    if (peek() != expected) {
      return false;
    }
    take();
    return true;
  }

  /** Steps over a run of {@code repeated} and returns its length. */
  int skipAll(char repeated) {
    int count = 0;
    while (accept(repeated)) {
      count++;
    }
    return count;
  }

  void skipWhitespace() {
    for (int c = peek(); c == ' ' || (c >= '\t' && c <= '\r'); c = peek()) {
      take();
    }
  }

  /** Steps over letters, digits and underscores. */
  void skipWord() {
    for (int c = peek(); startsWord(c) || isDigit(c); c = peek()) {
      skip();
    }
  }

  static boolean startsWord(int c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
  }

  static boolean endsLine(int c) {
    return c == '\n' || c == '\r' || c == END;
  }

  static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }
}
