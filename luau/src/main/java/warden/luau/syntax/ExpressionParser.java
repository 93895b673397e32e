package warden.luau.syntax;

import java.util.ArrayList;
import java.util.List;

/** Operators and their operands. */
final class ExpressionParser extends GrammarPart {
  ExpressionParser(Parser parser) {
    super(parser);
  }

  // explist ::= exp {',' exp}
  List<Expr> list() {
    Expr first = tighterThan(Operators.LOOSEST);
    if (!tokens.at(TokenKind.COMMA)) {
      return List.of(first);
    }
    List<Expr> list = new ArrayList<>(4);
    list.add(first);
    while (tokens.accept(TokenKind.COMMA)) {
      tokens.refuseAfterComma(TokenKind.CLOSE_PAREN, "expression");
      list.add(tighterThan(Operators.LOOSEST));
    }
    return list;
  }

  Expr expression() {
    return tighterThan(Operators.LOOSEST);
  }

  // exp ::= (unop exp | operand ['::' type]) {binop exp}
  private Expr tighterThan(int precedence) {
    int mark = nesting.mark();
    nesting.enter("expression");
    Token first = tokens.current();
    UnaryOperator prefix = Operators.unary(first.kind());
    Expr left;
    if (prefix != null) {
      tokens.take();
      Expr operand = tighterThan(Operators.UNARY);
      left = new Expr.Unary(first.start(), tokens.end(), prefix, operand);
    } else {
      left = operand();
      if (tokens.accept(TokenKind.DOUBLE_COLON)) {
        parser.types.type();
        left = new Expr.Group(first.start(), tokens.end(), left);
      }
    }
    BinaryOperator operator = Operators.binary(tokens.kind());
    while (operator != null && Operators.precedence(operator) > precedence) {
      tokens.take();
      Expr right = tighterThan(Operators.rightPrecedence(operator));
      left = new Expr.Binary(first.start(), tokens.end(), operator, left, right);
      nesting.extendChain();
      operator = Operators.binary(tokens.kind());
    }
    refuseForeignOperator();
    nesting.restore(mark);
    return left;
  }

  // operand ::= 'nil' | 'true' | 'false' | '...' | Number | string | interpolation | table
  //           | anonymous | ifelse | chain
  private Expr operand() {
    return switch (tokens.kind()) {
      case NIL -> new Expr.Nil(tokens.take().start(), tokens.end());
      case TRUE -> new Expr.Bool(tokens.take().start(), tokens.end(), true);
      case FALSE -> new Expr.Bool(tokens.take().start(), tokens.end(), false);
      case ELLIPSIS -> varargs();
      case NUMBER -> number();
      case QUOTED_STRING, LONG_STRING, BACKTICK_STRING -> parser.strings.string();
      case INTERPOLATION_START -> parser.strings.interpolation();
      case OPEN_BRACE -> parser.tables.table();
      case FUNCTION, ATTRIBUTE, OPEN_ATTRIBUTES -> parser.functions.anonymous();
      case IF -> ifElse();
      case UNFINISHED_STRING -> throw tokens.error(StringParser.UNFINISHED);
      case DOUBLE_BRACE -> throw tokens.error(StringParser.DOUBLE_BRACE);
      case BANG -> throw tokens.error("Unexpected '!'; did you mean 'not'?");
      default -> parser.suffixes.chain();
    };
  }

  private Expr number() {
    Token token = tokens.take();
    return new Expr.Num(token.start(), token.end(), NumberLiterals.decode(parser.source, token));
  }

  private Expr varargs() {
    if (!scopes.isVariadic()) {
      throw tokens.error("Cannot use '...' outside of a vararg function");
    }
    return new Expr.Varargs(tokens.take().start(), tokens.end());
  }

  // ifelse ::= 'if' exp 'then' exp {'elseif' exp 'then' exp} 'else' exp
  private Expr ifElse() {
    Token keyword = tokens.take();
    Expr condition = expression();
    tokens.expect(TokenKind.THEN, "if then else expression");
    Expr then = expression();
    Expr otherwise;
    if (tokens.at(TokenKind.ELSEIF)) {
      int mark = nesting.mark();
      nesting.enter("expression");
      otherwise = ifElse();
      nesting.restore(mark);
    } else {
      tokens.expect(TokenKind.ELSE, "if then else expression");
      otherwise = expression();
    }
    return new Expr.IfElse(keyword.start(), tokens.end(), condition, then, otherwise);
  }

  /** Tells someone who wrote an operator of C which one Luau has in its place. */
  private void refuseForeignOperator() {
    switch (tokens.kind()) {
      case AMPERSAND -> refusePair(TokenKind.AMPERSAND, "Unexpected '&&'; did you mean 'and'?");
      case PIPE -> refusePair(TokenKind.PIPE, "Unexpected '||'; did you mean 'or'?");
      case BANG -> refusePair(TokenKind.ASSIGN, "Unexpected '!='; did you mean '~='?");
      default -> {}
    }
  }

  private void refusePair(TokenKind second, String reason) {
    Token following = tokens.following();
    if (following.kind() == second && following.start() == tokens.current().end()) {
      throw tokens.error(reason);
    }
  }
}
