package warden.luau.syntax;

import java.util.List;

/** Variables and parentheses, with the indexing and the calls that follow them. */
final class SuffixParser extends GrammarPart {
  SuffixParser(Parser parser) {
    super(parser);
  }

  static boolean isCall(Expr expression) {
    return expression instanceof Expr.Call || expression instanceof Expr.MethodCall;
  }

  // chain ::= (Name | '(' exp ')') {suffix}
  Expr chain() {
    if (!tokens.at(TokenKind.OPEN_PAREN)) {
      return chainFrom(scopes.reference(variableName("expression")));
    }
    Token open = tokens.take();
    int mark = nesting.mark();
    Expr inner = parser.expressions.expression();
    if (tokens.at(TokenKind.ASSIGN)) {
      throw tokens.unclosed(
          TokenKind.CLOSE_PAREN, open, "; did you mean to use '{' when defining a table?");
    }
    tokens.close(TokenKind.CLOSE_PAREN, open);
    return suffixes(new Expr.Group(open.start(), tokens.end(), inner), mark);
  }

  Expr chainFrom(Expr variable) {
    return atSuffix() ? suffixes(variable, nesting.mark()) : variable;
  }

  /** Takes a name that may stand for a variable here. */
  Token variableName(String context) {
    Token name = tokens.expectName(context);
    if (scopes.isOutOfReach(name)) {
      throw tokens.error("Type function cannot reference outer local " + Source.quote(name.name()));
    }
    return name;
  }

  boolean atSuffix() {
    return switch (tokens.kind()) {
      case DOT, OPEN_BRACKET, COLON -> true;
      case LESS -> parser.generics.atInstantiation();
      default -> atArguments();
    };
  }

  boolean atArguments() {
    return tokens.at(TokenKind.OPEN_PAREN)
        || tokens.at(TokenKind.OPEN_BRACE)
        || tokens.kind().isPlainString();
  }

  // arguments ::= '(' [explist] ')' | table | string
  List<Expr> arguments() {
    if (!tokens.at(TokenKind.OPEN_PAREN)) {
      return List.of(
          tokens.at(TokenKind.OPEN_BRACE) ? parser.tables.table() : parser.strings.string());
    }
    Token open = tokens.take();
    List<Expr> arguments = tokens.at(TokenKind.CLOSE_PAREN) ? List.of() : parser.expressions.list();
    tokens.close(TokenKind.CLOSE_PAREN, open);
    return arguments;
  }

  // suffix ::= '.' Name | '[' exp ']' | methodcall | instantiation | arguments
  private Expr suffixes(Expr head, int markToRestore) {
    Expr chain = head;
    while (atSuffix()) {
      chain =
          switch (tokens.kind()) {
            case DOT -> field(chain);
            case OPEN_BRACKET -> index(chain);
            case COLON -> methodCall(chain);
            case LESS -> instantiation(chain);
            default -> call(chain);
          };
      nesting.extendChain();
    }
    nesting.restore(markToRestore);
    return chain;
  }

  private Expr field(Expr object) {
    tokens.take();
    String name = tokens.expectName().name();
    return new Expr.Field(object.start(), tokens.end(), object, name);
  }

  private Expr index(Expr object) {
    Token open = tokens.take();
    Expr key = parser.expressions.expression();
    tokens.close(TokenKind.CLOSE_BRACKET, open);
    return new Expr.Index(object.start(), tokens.end(), object, key);
  }

  private Expr instantiation(Expr function) {
    parser.generics.instantiation();
    return new Expr.Group(function.start(), tokens.end(), function);
  }

  private Expr call(Expr function) {
    refuseAmbiguousCall(tokens.previous().endLine());
    List<Expr> arguments = arguments();
    return new Expr.Call(function.start(), tokens.end(), function, arguments);
  }

  // methodcall ::= ':' Name [instantiation] arguments
  private Expr methodCall(Expr object) {
    tokens.take();
    Token name = tokens.expectName("method name");
    if (parser.generics.atInstantiation()) {
      parser.generics.instantiation();
    }
    if (!atArguments()) {
      throw new SyntaxError(
          object,
          tokens.current().line() == name.line()
              ? "Expected '(', '{' or <string> when parsing function call, got " + tokens.found()
              : "Expected function call arguments after '('");
    }
    refuseAmbiguousCall(name.line());
    List<Expr> arguments = arguments();
    return new Expr.MethodCall(
        object.start(), tokens.end(), object, name.name(), name.start(), arguments);
  }

  private void refuseAmbiguousCall(int calleeLine) {
    if (tokens.at(TokenKind.OPEN_PAREN) && tokens.current().line() != calleeLine) {
      throw tokens.error(
          "Ambiguous syntax: this looks like an argument list for a function call, but could also"
              + " be a start of new statement; use ';' to separate statements");
    }
  }
}
