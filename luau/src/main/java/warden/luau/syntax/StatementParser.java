package warden.luau.syntax;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Blocks, and the statements that begin with an expression. */
final class StatementParser extends GrammarPart {
  StatementParser(Parser parser) {
    super(parser);
  }

  Block block() {
    int scope = scopes.open();
    Block block = blockInOpenScope();
    scopes.close(scope);
    return block;
  }

  // block ::= {statement [';']} [(return | 'break' | 'continue') [';']]
  Block blockInOpenScope() {
    int start = tokens.end();
    List<Stat> statements = new ArrayList<>();
    while (!tokens.kind().endsBlock()) {
      int mark = nesting.mark();
      nesting.enter("block");
      Stat statement = statement();
      nesting.restore(mark);
      tokens.accept(TokenKind.SEMICOLON);
      if (statement != null) {
        statements.add(statement);
      }
      if (statement instanceof Stat.Return
          || statement instanceof Stat.Break
          || statement instanceof Stat.Continue) {
        break;
      }
    }
    int end = tokens.current().start();
    return new Block(start, end, List.copyOf(statements));
  }

  /** Null for a statement that is erased. */
  private @Nullable Stat statement() {
    return switch (tokens.kind()) {
      case DO -> parser.controlFlow.doBlock();
      case IF -> parser.controlFlow.ifStatement();
      case WHILE -> parser.controlFlow.whileLoop();
      case REPEAT -> parser.controlFlow.repeatLoop();
      case FOR -> parser.controlFlow.forLoop();
      case RETURN -> parser.controlFlow.returnStatement();
      case BREAK -> breakAt(tokens.take());
      case LOCAL -> parser.declarations.local(tokens.take(), false);
      case FUNCTION -> parser.declarations.function(tokens.current());
      case ATTRIBUTE, OPEN_ATTRIBUTES -> parser.declarations.attributed();
      case NAME -> startingWithName();
      default -> callOrAssignment(parser.suffixes.chain());
    };
  }

  private Stat breakAt(Token keyword) {
    parser.controlFlow.checkInLoop(keyword);
    return new Stat.Break(keyword.start(), keyword.end());
  }

  /** A name is a keyword only if what follows cannot go on to be a call or an assignment. */
  private @Nullable Stat startingWithName() {
    Token name = parser.suffixes.variableName("expression");
    if (parser.suffixes.atSuffix() || atAssignment()) {
      return callOrAssignment(parser.suffixes.chainFrom(scopes.reference(name)));
    }
    if (name.isWord("continue")) {
      parser.controlFlow.checkInLoop(name);
      return new Stat.Continue(name.start(), name.end());
    }
    if (name.isWord("const")) {
      return parser.declarations.local(name, true);
    }
    if (name.isWord("type") || (name.isWord("export") && tokens.acceptWord("type"))) {
      parser.declarations.type();
      return null;
    }
    throw incomplete(name);
  }

  // statement ::= call | chain compoundop exp | chain {',' chain} '=' explist
  private Stat callOrAssignment(Expr first) {
    if (SuffixParser.isCall(first)) {
      return new Stat.Evaluate(first.start(), first.end(), first);
    }
    if (!atAssignment()) {
      throw incomplete(first);
    }
    scopes.assignTo(first);
    BinaryOperator operator = Operators.compound(tokens.kind());
    if (operator != null) {
      tokens.take();
      Expr value = parser.expressions.expression();
      return new Stat.CompoundAssign(first.start(), tokens.end(), operator, first, value);
    }
    List<Expr> targets = tokens.at(TokenKind.COMMA) ? targetsFrom(first) : List.of(first);
    tokens.expect(TokenKind.ASSIGN, "assignment");
    List<Expr> values = parser.expressions.list();
    return new Stat.Assign(first.start(), tokens.end(), targets, values);
  }

  private List<Expr> targetsFrom(Expr first) {
    List<Expr> targets = new ArrayList<>();
    targets.add(first);
    while (tokens.accept(TokenKind.COMMA)) {
      Expr target = parser.suffixes.chain();
      scopes.assignTo(target);
      targets.add(target);
    }
    return targets;
  }

  private boolean atAssignment() {
    return tokens.at(TokenKind.ASSIGN)
        || tokens.at(TokenKind.COMMA)
        || Operators.compound(tokens.kind()) != null;
  }

  private static SyntaxError incomplete(Span where) {
    return new SyntaxError(where, "Incomplete statement: expected assignment or a function call");
  }
}
