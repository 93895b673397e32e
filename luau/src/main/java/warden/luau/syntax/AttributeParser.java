package warden.luau.syntax;

import java.util.ArrayList;
import java.util.List;

/** Attributes of functions. None changes what a function does, so they are checked and dropped. */
final class AttributeParser extends GrammarPart {
  private static final List<String> KNOWN = List.of("checked", "deprecated", "native");

  AttributeParser(Parser parser) {
    super(parser);
  }

  /** Returns the first attribute, which is where Luau takes its function to begin. */
  // attributes ::= ('@' Name | attributelist)+
  Token attributes() {
    Token first = tokens.at(TokenKind.ATTRIBUTE) ? tokens.current() : tokens.following();
    List<String> seen = new ArrayList<>();
    while (tokens.kind().startsAttribute()) {
      Token token = tokens.take();
      if (token.kind() == TokenKind.ATTRIBUTE) {
        checkName(token, parser.source.attributeName(token), seen);
      } else {
        list(token, seen);
      }
    }
    return first;
  }

  // attributelist ::= '@[' Name [arguments] {',' Name [arguments]} ']'
  private void list(Token open, List<String> seen) {
    if (tokens.at(TokenKind.CLOSE_BRACKET)) {
      throw open.error("Attribute list cannot be empty");
    }
    do {
      Token name = tokens.expectName("attribute name");
      List<Expr> arguments = parser.suffixes.atArguments() ? literalArguments() : List.of();
      checkName(name, name.name(), seen);
      if (name.isWord("deprecated") && !arguments.isEmpty()) {
        checkDeprecation(name, arguments);
      }
    } while (tokens.accept(TokenKind.COMMA));
    tokens.close(TokenKind.CLOSE_BRACKET, open);
  }

  private List<Expr> literalArguments() {
    Token open = tokens.current();
    List<Expr> arguments = parser.suffixes.arguments();
    for (Expr argument : arguments) {
      if (!isLiteral(argument)) {
        throw new SyntaxError(
            open.end(), "Only literals can be passed as arguments for attributes");
      }
    }
    return arguments;
  }

  private static boolean isLiteral(Expr expression) {
    if (expression instanceof Expr.Table table) {
      for (Expr.TableItem item : table.items()) {
        boolean computedKey = item.key() != null && !item.named();
        if (computedKey || !isLiteral(item.value())) {
          return false;
        }
      }
      return true;
    }
    return expression instanceof Expr.Nil
        || expression instanceof Expr.Bool
        || expression instanceof Expr.Num
        || expression instanceof Expr.Str;
  }

  private static void checkName(Token where, String name, List<String> seen) {
    if (name.isEmpty()) {
      throw where.error("Attribute name is missing");
    }
    if (!KNOWN.contains(name)) {
      throw where.error("Invalid attribute " + Source.quote("@" + name));
    }
    if (seen.contains(name)) {
      throw where.error("Cannot duplicate attribute " + Source.quote("@" + name));
    }
    seen.add(name);
  }

  private static void checkDeprecation(Token name, List<Expr> arguments) {
    if (arguments.size() > 1) {
      throw name.error("@deprecated can be parametrized only by 1 argument");
    }
    if (!(arguments.getFirst() instanceof Expr.Table details)) {
      throw new SyntaxError(arguments.getFirst(), "Unknown argument type for @deprecated");
    }
    for (Expr.TableItem item : details.items()) {
      checkDeprecationDetail(item);
    }
  }

  private static void checkDeprecationDetail(Expr.TableItem item) {
    if (!(item.key() instanceof Expr.Str(int keyStart, _, String key))) {
      throw new SyntaxError(
          item.value(),
          "Only constants keys 'use' and 'reason' are allowed for @deprecated attribute");
    }
    if (!key.equals("use") && !key.equals("reason")) {
      throw new SyntaxError(
          keyStart,
          "Unknown argument "
              + Source.quote(key)
              + " for @deprecated. Only string constants for 'use' and 'reason' are allowed");
    }
    if (!(item.value() instanceof Expr.Str)) {
      throw new SyntaxError(
          item.value(), "Only constant string allowed as value for " + Source.quote(key));
    }
  }
}
