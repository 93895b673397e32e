package warden.luau.syntax;

import warden.luau.syntax.TypeParser.Form;

/** Function types, and the parenthesized types and packs that begin as they do. */
final class FunctionTypeParser extends GrammarPart {
  /** What stood in parentheses: {@code count} types, some maybe named, then maybe a tail pack. */
  private record TypeList(int count, boolean named, boolean hasTail) {}

  FunctionTypeParser(Parser parser) {
    super(parser);
  }

  // functiontype ::= [generics] typelist '->' returntype | typelist
  Form functionOrParentheses(boolean packAllowed) {
    parser.types.enterLevel();
    Token first = tokens.current();
    parser.generics.optionalParameters(false);
    TypeList list = typeList();
    boolean isFunction =
        first.kind() == TokenKind.LESS
            || list.named()
            || tokens.at(TokenKind.ARROW)
            || tokens.at(TokenKind.COLON);
    if (!isFunction && list.count() == 1 && !list.hasTail()) {
      return Form.PARENTHESIZED;
    }
    if (!isFunction && packAllowed) {
      return Form.PACK;
    }
    results(first, !isFunction && list.count() == 0);
    return Form.TYPE;
  }

  // returntype ::= tailpack | typelist | type
  void returnType() {
    parser.types.enterLevel();
    Token first = tokens.current();
    if (!tokens.at(TokenKind.OPEN_PAREN)) {
      if (!parser.types.acceptTailPack()) {
        parser.types.type();
      }
      return;
    }
    TypeList list = typeList();
    if (list.named() || tokens.at(TokenKind.ARROW)) {
      results(first, false);
    } else if (list.count() == 1) {
      parser.types.members(first, 1);
    }
  }

  // results ::= '->' returntype
  private void results(Token first, boolean looksLikeUnit) {
    parser.types.enterLevel();
    if (looksLikeUnit) {
      throw first.error("Expected '->' after '()' when parsing function type; did you mean 'nil'?");
    }
    if (tokens.at(TokenKind.COLON)) {
      throw tokens.error(
          "Return types in function type annotations are written after '->' instead of ':'");
    }
    tokens.expect(TokenKind.ARROW, "function type");
    returnType();
  }

  // typelist ::= '(' [{[Name ':'] type ','} ([Name ':'] type | tailpack)] ')'
  private TypeList typeList() {
    Token open = tokens.expect(TokenKind.OPEN_PAREN, "function parameters");
    int count = 0;
    boolean named = false;
    boolean hasTail = false;
    while (!tokens.at(TokenKind.CLOSE_PAREN)) {
      hasTail = parser.types.acceptTailPack();
      if (hasTail) {
        break;
      }
      if (tokens.at(TokenKind.NAME, TokenKind.COLON)) {
        tokens.take();
        tokens.take();
        named = true;
      }
      parser.types.type();
      count++;
      if (!tokens.accept(TokenKind.COMMA)) {
        break;
      }
      tokens.refuseAfterComma(TokenKind.CLOSE_PAREN, "type");
    }
    tokens.close(TokenKind.CLOSE_PAREN, open);
    return new TypeList(count, named, hasTail);
  }
}
