package warden.luau.syntax;

/**
 * One token. Lines count from 1, and {@code column} counts bytes from 0. Only a word has a {@code
 * symbol} other than {@link Symbol#NONE}.
 */
record Token(TokenKind kind, int start, int end, int line, int endLine, int column, Symbol symbol)
    implements Span {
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
    return new SyntaxError(this, reason);
  }
}
