package warden.luau.syntax;

import java.util.Arrays;

/** Finds where strings end, for the {@link Lexer}. {@link StringLiterals} decodes them. */
final class StringScanner {
  private final ByteReader in;

  /** For each open brace, whether it began an expression in a backtick string. */
  private boolean[] interpolating = new boolean[16];

  private int openBraces;

  StringScanner(ByteReader in) {
    this.in = in;
  }

  /** Scans on from an opening quote. */
  TokenKind quoted(int quote) {
    while (!atLineEnd()) {
      int c = in.take();
      if (c == quote) {
        return TokenKind.QUOTED_STRING;
      }
      if (c == '\\') {
        skipEscape();
      }
    }
    return TokenKind.UNFINISHED_STRING;
  }

  /** Scans on from an opening backtick. */
  TokenKind backtick() {
    return piece(TokenKind.INTERPOLATION_START, TokenKind.BACKTICK_STRING);
  }

  TokenKind openBrace() {
    pushBrace(false);
    return TokenKind.OPEN_BRACE;
  }

  /** Scans on from a closing brace, which may resume a backtick string. */
  TokenKind closeBrace() {
    boolean resumes = isInterpolating();
    openBraces = Math.max(0, openBraces - 1);
    return resumes
        ? piece(TokenKind.INTERPOLATION_MIDDLE, TokenKind.INTERPOLATION_END)
        : TokenKind.CLOSE_BRACE;
  }

  /** Whether the innermost open brace belongs to a backtick string. */
  boolean isInterpolating() {
    return openBraces > 0 && interpolating[openBraces - 1];
  }

  /** Scans past the long bracket with {@code level} equals signs; false if there is none. */
  boolean skipToLongBracket(int level) {
    for (int c = in.take(); c != ByteReader.END; c = in.take()) {
      if (c == ']' && in.skipAll('=') == level && in.accept(']')) {
        return true;
      }
    }
    return false;
  }

  private TokenKind piece(TokenKind beforeExpression, TokenKind beforeBacktick) {
    while (!atLineEnd()) {
      int c = in.take();
      if (c == '`') {
        return beforeBacktick;
      }
      if (c == '{') {
        pushBrace(true);
        return in.accept('{') ? TokenKind.DOUBLE_BRACE : beforeExpression;
      }
      if (c == '\\' && in.accept('u')) {
        in.accept('{'); // The brace of a Unicode escape begins no expression.
      } else if (c == '\\') {
        skipEscape();
      }
    }
    return TokenKind.UNFINISHED_STRING;
  }

  private void pushBrace(boolean inString) {
    if (openBraces == interpolating.length) {
      interpolating = Arrays.copyOf(interpolating, openBraces * 2);
    }
    interpolating[openBraces++] = inString;
  }

  private void skipEscape() {
    int escaped = in.take();
    if (escaped == '\r') {
      in.accept('\n');
    } else if (escaped == 'z') {
      in.skipWhitespace();
    }
  }

  private boolean atLineEnd() {
    return ByteReader.endsLine(in.peek());
  }
}
