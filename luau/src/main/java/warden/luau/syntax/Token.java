package warden.luau.syntax;

/**
 * One token. Offsets and lines are those of a {@link Span}; {@code column} counts bytes from 0.
 * Only a word has a {@code symbol} other than {@link Symbol#NONE}.
 */
record Token(TokenKind kind, int start, int end, int line, int endLine, int column, Symbol symbol) {
  Span span() {
    return new Span(start, end, line, endLine);
  }

  /** The empty span just before this token. */
  Span before() {
    return new Span(start, start, line, line);
  }

  /** The empty span just after this token. */
  Span after() {
    return new Span(end, end, endLine, endLine);
  }

  String name() {
    return symbol.text;
  }

  /** Whether this is the name {@code word}: how keywords that are not reserved are told. */
  boolean isWord(String word) {
    return symbol.text.equals(word);
  }

  Token atColumn(int newColumn) {
    return new Token(kind, start, end, line, endLine, newColumn, symbol);
  }

  Token asName(Symbol name) {
    return new Token(TokenKind.NAME, start, end, line, endLine, column, name);
  }

  SyntaxError error(String reason) {
    return new SyntaxError(span(), reason);
  }
}
