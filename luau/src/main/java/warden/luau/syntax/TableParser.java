package warden.luau.syntax;

import java.util.ArrayList;
import java.util.List;

/** Table constructors. */
final class TableParser extends GrammarPart {
  TableParser(Parser parser) {
    super(parser);
  }

  // table ::= '{' [item {(',' | ';') item} [',' | ';']] '}'
  Expr table() {
    Token open = tokens.take();
    List<Expr.TableItem> items = new ArrayList<>();
    while (!tokens.at(TokenKind.CLOSE_BRACE)) {
      items.add(item());
      if (tokens.at(TokenKind.NAME) || tokens.at(TokenKind.OPEN_BRACKET)) {
        throw tokens.error("Expected ',' after table constructor element");
      }
      if (!acceptSeparator()) {
        break;
      }
    }
    tokens.close(TokenKind.CLOSE_BRACE, open);
    return new Expr.Table(open.start(), tokens.end(), items);
  }

  boolean acceptSeparator() {
    return tokens.accept(TokenKind.COMMA) || tokens.accept(TokenKind.SEMICOLON);
  }

  // item ::= '[' exp ']' '=' exp | Name '=' exp | exp
  private Expr.TableItem item() {
    if (tokens.at(TokenKind.OPEN_BRACKET)) {
      Token open = tokens.take();
      Expr key = parser.expressions.expression();
      tokens.close(TokenKind.CLOSE_BRACKET, open);
      tokens.expect(TokenKind.ASSIGN, "table field");
      return new Expr.TableItem(key, parser.expressions.expression(), false);
    }
    if (tokens.at(TokenKind.NAME, TokenKind.ASSIGN)) {
      Token name = tokens.take();
      tokens.take();
      Expr value = named(parser.expressions.expression(), name.name());
      return new Expr.TableItem(new Expr.Str(name.start(), name.end(), name.name()), value, true);
    }
    return new Expr.TableItem(null, parser.expressions.expression(), false);
  }

  /** A function written as a field's value takes the field's name in tracebacks. */
  private static Expr named(Expr value, String name) {
    return value instanceof Expr.Function function
        ? new Expr.Function(
            function.start(),
            function.end(),
            name,
            function.parameters(),
            function.variadic(),
            function.body())
        : value;
  }
}
