package warden.luau.syntax;

/** Table types. */
final class TableTypeParser extends GrammarPart {
  TableTypeParser(Parser parser) {
    super(parser);
  }

  // tabletype ::= '{' [access] type '}' | '{' [entry {(',' | ';') entry} [',' | ';']] '}'
  // entry ::= [access] (Name | '[' string ']' | '[' type ']') ':' type
  void tableType() {
    parser.types.enterLevel();
    Token open = tokens.take();
    boolean hasIndexer = false;
    for (boolean first = true; !tokens.at(TokenKind.CLOSE_BRACE); first = false) {
      skipAccess();
      if (tokens.at(TokenKind.OPEN_BRACKET)) {
        Token bracket = tokens.take();
        if (tokens.kind().isPlainString() && tokens.following().kind() == TokenKind.CLOSE_BRACKET) {
          quotedProperty(bracket);
        } else {
          indexer(bracket, hasIndexer);
          hasIndexer = true;
        }
      } else if (first && !atProperty()) {
        parser.types.type();
        break;
      } else {
        tokens.expectName("table field");
        valueType();
      }
      if (!parser.tables.acceptSeparator()) {
        break;
      }
    }
    tokens.close(TokenKind.CLOSE_BRACE, open);
  }

  // access ::= 'read' | 'write'
  private void skipAccess() {
    Token word = tokens.current();
    if ((word.isWord("read") || word.isWord("write")) && !atProperty()) {
      tokens.take();
    }
  }

  private boolean atProperty() {
    return tokens.at(TokenKind.NAME, TokenKind.COLON);
  }

  private void quotedProperty(Token bracket) {
    String name = StringLiterals.decode(parser.source, tokens.take());
    tokens.close(TokenKind.CLOSE_BRACKET, bracket);
    valueType();
    if (name == null || name.indexOf('\0') >= 0) {
      throw bracket.error(StringParser.BAD_ESCAPE + " or \\0");
    }
  }

  private void indexer(Token bracket, boolean isSecond) {
    parser.types.type();
    tokens.close(TokenKind.CLOSE_BRACKET, bracket);
    valueType();
    if (isSecond) {
      throw bracket.error("Cannot have more than one table indexer");
    }
  }

  private void valueType() {
    tokens.expect(TokenKind.COLON, "table field");
    parser.types.type();
  }
}
