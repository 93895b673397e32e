package warden.luau.syntax;

/** Cuts source into tokens. It never fails: a fault becomes a token of its own kind. */
final class Lexer {
  private static final byte[] SELF = {'s', 'e', 'l', 'f'};

  private final byte[] source;
  private final ByteReader in;
  private final StringScanner strings;
  private final SymbolTable symbols = new SymbolTable();

  Lexer(byte[] source, Runnable safePoint) {
    this.source = source;
    this.in = new ByteReader(source, 0, source.length, safePoint);
    this.strings = new StringScanner(in);
  }

  Token next() {
    while (true) {
      in.skipWhitespace();
      int start = in.position();
      int line = in.line();
      int column = in.column();
      int first = in.take();
      Symbol symbol = Symbol.NONE;
      TokenKind kind;
      if (ByteReader.startsWord(first)) {
        in.skipWord();
        symbol = symbols.intern(source, start, in.position());
        kind = symbol.kind;
      } else if (first == '-' && in.accept('-')) {
        if (skipComment()) {
          continue;
        }
        kind = TokenKind.UNFINISHED_COMMENT;
      } else {
        kind = scanFrom(first);
      }
      return new Token(kind, start, in.position(), line, in.line(), column, symbol);
    }
  }

  /** The symbol of a method's unwritten first parameter. */
  Symbol self() {
    return symbols.intern(SELF, 0, SELF.length);
  }

  /** Whether the last token left off inside an expression of a backtick string. */
  boolean isInterpolating() {
    return strings.isInterpolating();
  }

  private TokenKind scanFrom(int first) {
    return switch (first) {
      case ByteReader.END -> TokenKind.END_OF_SOURCE;
      case '(' -> TokenKind.OPEN_PAREN;
      case ')' -> TokenKind.CLOSE_PAREN;
      case '[' -> bracket();
      case ']' -> TokenKind.CLOSE_BRACKET;
      case '{' -> strings.openBrace();
      case '}' -> strings.closeBrace();
      case '"', '\'' -> strings.quoted(first);
      case '`' -> strings.backtick();
      case ',' -> TokenKind.COMMA;
      case ';' -> TokenKind.SEMICOLON;
      case '#' -> TokenKind.HASH;
      case '?' -> TokenKind.QUESTION;
      case '|' -> TokenKind.PIPE;
      case '&' -> TokenKind.AMPERSAND;
      case '!' -> TokenKind.BANG;
      case '.' -> dot();
      case '@' -> attribute();
      case ':' -> in.accept(':') ? TokenKind.DOUBLE_COLON : TokenKind.COLON;
      case '=' -> orWithEquals(TokenKind.ASSIGN, TokenKind.EQUAL);
      case '~' -> orWithEquals(TokenKind.STRAY_ASCII, TokenKind.NOT_EQUAL);
      case '<' -> orWithEquals(TokenKind.LESS, TokenKind.LESS_OR_EQUAL);
      case '>' -> orWithEquals(TokenKind.GREATER, TokenKind.GREATER_OR_EQUAL);
      case '+' -> orWithEquals(TokenKind.PLUS, TokenKind.PLUS_ASSIGN);
      case '*' -> orWithEquals(TokenKind.STAR, TokenKind.STAR_ASSIGN);
      case '%' -> orWithEquals(TokenKind.PERCENT, TokenKind.PERCENT_ASSIGN);
      case '^' -> orWithEquals(TokenKind.CARET, TokenKind.CARET_ASSIGN);
      case '-' ->
          in.accept('>') ? TokenKind.ARROW : orWithEquals(TokenKind.MINUS, TokenKind.MINUS_ASSIGN);
      case '/' ->
          in.accept('/')
              ? orWithEquals(TokenKind.DOUBLE_SLASH, TokenKind.DOUBLE_SLASH_ASSIGN)
              : orWithEquals(TokenKind.SLASH, TokenKind.SLASH_ASSIGN);
      default -> ByteReader.isDigit(first) ? number() : stray(first);
    };
  }

  private TokenKind orWithEquals(TokenKind alone, TokenKind withEquals) {
    return in.accept('=') ? withEquals : alone;
  }

  private TokenKind dot() {
    if (!in.accept('.')) {
      return ByteReader.isDigit(in.peek()) ? number() : TokenKind.DOT;
    }
    return in.accept('.')
        ? TokenKind.ELLIPSIS
        : orWithEquals(TokenKind.CONCAT, TokenKind.CONCAT_ASSIGN);
  }

  private TokenKind bracket() {
    int level = in.skipAll('=');
    if (in.accept('[')) {
      return strings.skipToLongBracket(level) ? TokenKind.LONG_STRING : TokenKind.UNFINISHED_STRING;
    }
    return level == 0 ? TokenKind.OPEN_BRACKET : TokenKind.UNFINISHED_STRING;
  }

  private TokenKind attribute() {
    if (in.accept('[')) {
      return TokenKind.OPEN_ATTRIBUTES;
    }
    if (ByteReader.startsWord(in.peek())) {
      in.skipWord();
    }
    return TokenKind.ATTRIBUTE;
  }

  /** Takes all that looks like a number, so that {@code 1x} is one malformed token, not two. */
  private TokenKind number() {
    for (int c = in.peek(); ByteReader.isDigit(c) || c == '.' || c == '_'; c = in.peek()) {
      in.skip();
    }
    if ((in.accept('e') || in.accept('E')) && (in.peek() == '+' || in.peek() == '-')) {
      in.skip();
    }
    in.skipWord();
    return TokenKind.NUMBER;
  }

  private TokenKind stray(int first) {
    int leadingOnes = Integer.numberOfLeadingZeros(~first << 24);
    if (leadingOnes == 0) {
      return TokenKind.STRAY_ASCII;
    }
    if (leadingOnes == 1 || leadingOnes > 4) {
      return TokenKind.INVALID_UTF8;
    }
    for (int length = 1; length < leadingOnes; length++) {
      if ((in.peek() & 0xC0) != 0x80) {
        return TokenKind.INVALID_UTF8;
      }
      in.skip();
    }
    return TokenKind.STRAY_UNICODE;
  }

  /** Steps over what follows {@code --}; false if it is a long comment that never ends. */
  private boolean skipComment() {
    if (in.accept('[')) {
      int level = in.skipAll('=');
      if (in.accept('[')) {
        return strings.skipToLongBracket(level);
      }
    }
    while (!ByteReader.endsLine(in.peek())) {
      in.skip();
    }
    return true;
  }
}
