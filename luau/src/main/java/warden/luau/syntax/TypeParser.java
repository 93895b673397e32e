package warden.luau.syntax;

/**
 * Type annotations, which are checked for form and leave nothing in the tree. Rules may leave
 * nesting levels entered, as Luau's do; {@link #type} leaves them all.
 */
final class TypeParser extends GrammarPart {
  /** What a stretch of type syntax turned out to be. */
  enum Form {
    TYPE,
    /** {@code (T)}, which is a type or a pack of one, as the context needs. */
    PARENTHESIZED,
    PACK
  }

  private static final int MAX_MEMBERS = 1000;

  TypeParser(Parser parser) {
    super(parser);
  }

  // type ::= [simpletype] members
  void type() {
    Token first = tokens.current();
    boolean leadingSeparator = tokens.at(TokenKind.PIPE) || tokens.at(TokenKind.AMPERSAND);
    if (!leadingSeparator) {
      member();
    }
    int mark = nesting.mark();
    members(first, leadingSeparator ? 0 : 1);
    nesting.restore(mark);
  }

  /** The rest of a type that began at {@code first} and has {@code membersSoFar}. */
  // members ::= {'|' simpletype | '?'} | {'&' simpletype}
  void members(Token first, int membersSoFar) {
    enterLevel();
    int members = membersSoFar;
    boolean union = false;
    boolean intersection = false;
    while (atSeparator()) {
      TokenKind separator = tokens.take().kind();
      intersection |= separator == TokenKind.AMPERSAND;
      union |= separator != TokenKind.AMPERSAND;
      if (separator != TokenKind.QUESTION) {
        Token start = tokens.current();
        member();
        if (++members > MAX_MEMBERS) {
          throw start.error(
              "Exceeded allowed type length; simplify your type annotation to make the code compile");
        }
      }
    }
    if (tokens.at(TokenKind.ELLIPSIS)) {
      throw tokens.error("Unexpected '...' after type annotation");
    }
    if (union && intersection) {
      throw first.error(
          "Mixing union and intersection types is not allowed; consider wrapping in parentheses.");
    }
  }

  boolean atSeparator() {
    return tokens.at(TokenKind.PIPE)
        || tokens.at(TokenKind.AMPERSAND)
        || tokens.at(TokenKind.QUESTION);
  }

  // simpletype ::= 'nil' | 'true' | 'false' | string | named | tabletype | functiontype
  Form simpleType(boolean packAllowed) {
    enterLevel();
    switch (tokens.kind()) {
      case OPEN_PAREN, LESS -> {
        return parser.functionTypes.functionOrParentheses(packAllowed);
      }
      case NIL, TRUE, FALSE -> tokens.take();
      case QUOTED_STRING, LONG_STRING -> parser.strings.string();
      case NAME -> named();
      case OPEN_BRACE -> parser.tableTypes.tableType();
      default -> throw notAType();
    }
    return Form.TYPE;
  }

  // tailpack ::= '...' type | Name '...'
  boolean acceptTailPack() {
    if (!tokens.accept(TokenKind.ELLIPSIS)) {
      return acceptGenericPack();
    }
    type();
    return true;
  }

  boolean acceptGenericPack() {
    if (!tokens.at(TokenKind.NAME, TokenKind.ELLIPSIS)) {
      return false;
    }
    tokens.take();
    tokens.take();
    return true;
  }

  void enterLevel() {
    nesting.enter("type annotation");
  }

  private void member() {
    int mark = nesting.mark();
    simpleType(false);
    nesting.restore(mark);
  }

  // named ::= Name ['.' Name] [typearguments] | 'typeof' '(' exp ')'
  private void named() {
    Token name = tokens.take();
    if (tokens.at(TokenKind.ELLIPSIS)) {
      throw tokens.error(
          "Unexpected '...' after type name; type pack is not allowed in this context");
    }
    if (tokens.accept(TokenKind.DOT)) {
      tokens.expectName("field name");
    } else if (name.isWord("typeof")) {
      Token open = tokens.expect(TokenKind.OPEN_PAREN, "typeof type");
      scopes.enterErased();
      parser.expressions.expression();
      scopes.leaveErased();
      tokens.close(TokenKind.CLOSE_PAREN, open);
      return;
    }
    if (tokens.at(TokenKind.LESS)) {
      parser.generics.arguments();
    }
  }

  private SyntaxError notAType() {
    Token token = tokens.current();
    return switch (token.kind()) {
      case BACKTICK_STRING, INTERPOLATION_START -> {
        parser.strings.interpolation(); // A fault inside the string is reported first.
        yield token.error("Interpolated string literals cannot be used as types");
      }
      case UNFINISHED_STRING -> token.error(StringParser.UNFINISHED);
      case ATTRIBUTE, OPEN_ATTRIBUTES ->
          token.error("attributes are not allowed in declaration context");
      case FUNCTION ->
          token.error(
              "Using 'function' as a type annotation is not supported, consider replacing with a"
                  + " function type annotation e.g. '(...any) -> ...any'");
      default -> new SyntaxError(tokens.end(), "Expected type, got " + tokens.found());
    };
  }
}
