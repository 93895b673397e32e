package warden.luau.syntax;

import java.util.List;

/** Branches, loops and the statements that leave them. */
final class ControlFlowParser extends GrammarPart {
  ControlFlowParser(Parser parser) {
    super(parser);
  }

  // do ::= 'do' block 'end'
  Stat doBlock() {
    Token keyword = tokens.take();
    Block body = parser.statements.block();
    tokens.closeBlock(TokenKind.END, keyword);
    return new Stat.Do(keyword.start(), tokens.end(), body);
  }

  // if ::= 'if' exp 'then' block {'elseif' exp 'then' block} ['else' block] 'end'
  Stat ifStatement() {
    Token keyword = tokens.take();
    Expr condition = parser.expressions.expression();
    Token opener = tokens.expect(TokenKind.THEN, "if statement");
    Block then = parser.statements.block();
    Block otherwise = null;
    if (tokens.at(TokenKind.ELSEIF)) {
      nesting.enter("elseif");
      Stat rest = ifStatement();
      otherwise = new Block(rest.start(), rest.end(), List.of(rest));
    } else {
      if (tokens.at(TokenKind.ELSE)) {
        opener = tokens.take();
        otherwise = parser.statements.block();
      }
      tokens.closeBlock(TokenKind.END, opener);
    }
    return new Stat.If(keyword.start(), tokens.end(), condition, then, otherwise);
  }

  // while ::= 'while' exp loopbody
  Stat whileLoop() {
    Token keyword = tokens.take();
    Expr condition = parser.expressions.expression();
    Block body = loopBody("while loop", scopes.open());
    return new Stat.While(keyword.start(), tokens.end(), condition, body);
  }

  // repeat ::= 'repeat' block 'until' exp
  Stat repeatLoop() {
    Token keyword = tokens.take();
    int scope = scopes.open();
    scopes.enterLoop();
    Block body = parser.statements.blockInOpenScope();
    scopes.leaveLoop();
    tokens.closeBlock(TokenKind.UNTIL, keyword);
    Expr condition = parser.expressions.expression();
    scopes.close(scope);
    return new Stat.Repeat(keyword.start(), tokens.end(), body, condition);
  }

  // for ::= 'for' binding '=' range loopbody | 'for' bindings 'in' explist loopbody
  Stat forLoop() {
    Token keyword = tokens.take();
    List<Token> names = parser.declarations.bindings();
    if (names.size() == 1 && tokens.accept(TokenKind.ASSIGN)) {
      return numericFor(keyword, names.getFirst());
    }
    tokens.expect(TokenKind.IN, "for loop");
    List<Expr> values = parser.expressions.list();
    int scope = scopes.open();
    List<Local> variables = scopes.declareAll(names, false);
    Block body = loopBody("for loop", scope);
    return new Stat.GenericFor(keyword.start(), tokens.end(), variables, values, body);
  }

  // range ::= exp ',' exp [',' exp]
  private Stat numericFor(Token keyword, Token name) {
    Expr from = parser.expressions.expression();
    tokens.expect(TokenKind.COMMA, "index range");
    Expr to = parser.expressions.expression();
    Expr step = tokens.accept(TokenKind.COMMA) ? parser.expressions.expression() : null;
    int scope = scopes.open();
    Local variable = scopes.declare(name, false);
    Block body = loopBody("for loop", scope);
    return new Stat.NumericFor(keyword.start(), tokens.end(), variable, from, to, step, body);
  }

  // loopbody ::= 'do' block 'end'
  private Block loopBody(String loop, int scopeToClose) {
    Token opener = tokens.expect(TokenKind.DO, loop);
    scopes.enterLoop();
    Block body = parser.statements.blockInOpenScope();
    scopes.leaveLoop();
    scopes.close(scopeToClose);
    tokens.closeBlock(TokenKind.END, opener);
    return body;
  }

  // return ::= 'return' [explist]
  Stat returnStatement() {
    Token keyword = tokens.take();
    boolean bare = tokens.kind().endsBlock() || tokens.at(TokenKind.SEMICOLON);
    List<Expr> values = bare ? List.of() : parser.expressions.list();
    return new Stat.Return(keyword.start(), tokens.end(), values);
  }

  /** The span of a {@code break} or a {@code continue}, which must be in a loop. */
  void checkInLoop(Token keyword) {
    if (!scopes.isInLoop()) {
      throw keyword.error(keyword.name() + " statement must be inside a loop");
    }
  }
}
