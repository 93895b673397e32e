package warden.luau.syntax;

/** A group of grammar rules, with the state of the parse at hand. */
abstract class GrammarPart {
  final Parser parser;
  final Tokens tokens;
  final Nesting nesting;
  final Scopes scopes;

  GrammarPart(Parser parser) {
    this.parser = parser;
    this.tokens = parser.tokens;
    this.nesting = parser.nesting;
    this.scopes = parser.scopes;
  }
}
