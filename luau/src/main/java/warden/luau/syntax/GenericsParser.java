package warden.luau.syntax;

import warden.luau.syntax.TypeParser.Form;

/** What stands in angle brackets: generic parameters, and the arguments for them. */
final class GenericsParser extends GrammarPart {
  GenericsParser(Parser parser) {
    super(parser);
  }

  // generics ::= '<' generic {',' generic} '>'
  // generic ::= Name ['=' type] | Name '...' ['=' pack]
  void optionalParameters(boolean defaultsAllowed) {
    if (!tokens.at(TokenKind.LESS)) {
      return;
    }
    Token open = tokens.take();
    boolean inPacks = false;
    boolean inDefaults = false;
    while (true) {
      tokens.expectName();
      if (tokens.accept(TokenKind.ELLIPSIS)) {
        inPacks = true;
      } else if (inPacks) {
        throw tokens.error("Generic types come before generic type packs");
      }
      if (defaultsAllowed && tokens.accept(TokenKind.ASSIGN)) {
        inDefaults = true;
        defaultValue(inPacks);
      } else if (inDefaults) {
        throw tokens.error(
            inPacks
                ? "Expected default type pack after type pack name"
                : "Expected default type after type name");
      }
      if (!tokens.accept(TokenKind.COMMA)) {
        break;
      }
      tokens.refuseAfterComma(TokenKind.GREATER, "type");
    }
    tokens.close(TokenKind.GREATER, open);
  }

  // typearguments ::= '<' [argument {',' argument}] '>'
  void arguments() {
    Token open = tokens.take();
    if (!tokens.at(TokenKind.GREATER)) {
      do {
        argument();
      } while (tokens.accept(TokenKind.COMMA));
    }
    tokens.close(TokenKind.GREATER, open);
  }

  boolean atInstantiation() {
    return tokens.at(TokenKind.LESS, TokenKind.LESS);
  }

  // instantiation ::= '<' typearguments '>'
  void instantiation() {
    Token open = tokens.take();
    arguments();
    tokens.close(TokenKind.GREATER, open);
  }

  // argument ::= pack | type
  private void argument() {
    Token first = tokens.current();
    if (tokens.at(TokenKind.OPEN_PAREN)) {
      Form form = parser.types.simpleType(true);
      if (form == Form.TYPE || (form == Form.PARENTHESIZED && parser.types.atSeparator())) {
        parser.types.members(first, 1);
      }
    } else if (!parser.types.acceptTailPack()) {
      parser.types.type();
    }
  }

  // pack ::= tailpack | typelist
  private void defaultValue(boolean isPack) {
    Token first = tokens.current();
    if (!isPack) {
      parser.types.type();
    } else if (!parser.types.acceptTailPack() && parser.types.simpleType(true) == Form.TYPE) {
      parser.types.members(first, 1); // A fault further on in the type is reported first.
      throw first.error("Expected type pack after '=', got type");
    }
  }
}
