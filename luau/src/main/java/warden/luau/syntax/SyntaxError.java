package warden.luau.syntax;

/** Source that does not compile. The message has Luau's wording, without a position. */
public final class SyntaxError extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String reason;

  private final int offset;

  public SyntaxError(Span where, String reason) {
    this(where.start(), reason);
  }

  SyntaxError(int offset, String reason) {
    super(reason, null, false, false);
    this.reason = reason;
    this.offset = offset;
  }

  /** The message, with one char for each byte, since it may quote the source. */
  public String reason() {
    return reason;
  }

  /** The line in {@code source}, counting from 1. */
  public int line(byte[] source) {
    return new Lines(source).at(offset);
  }

  /** The column in {@code source}, in characters, counting from 1. */
  public int column(byte[] source) {
    int column = 1;
    for (int i = Math.min(offset, source.length) - 1; i >= 0 && source[i] != '\n'; i--) {
      boolean continuationByte = (source[i] & 0xC0) == 0x80;
      if (!continuationByte) {
        column++;
      }
    }
    return column;
  }
}
