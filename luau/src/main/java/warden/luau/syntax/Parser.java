package warden.luau.syntax;

import java.util.List;

/**
 * Parses Luau source. One instance ties together the state of one parse and the parts of the
 * grammar, which call each other through it.
 */
public final class Parser {
  final Source source;
  final Tokens tokens;
  final Nesting nesting;
  final Scopes scopes = new Scopes();

  final StatementParser statements;
  final ControlFlowParser controlFlow;
  final DeclarationParser declarations;
  final FunctionParser functions;
  final AttributeParser attributes;
  final ExpressionParser expressions;
  final SuffixParser suffixes;
  final TableParser tables;
  final StringParser strings;
  final TypeParser types;
  final TableTypeParser tableTypes;
  final FunctionTypeParser functionTypes;
  final GenericsParser generics;

  private Parser(byte[] bytes, Runnable safePoint) {
    source = new Source(bytes, safePoint);
    tokens = new Tokens(source, new Lexer(bytes, safePoint));
    nesting = new Nesting(tokens);
    statements = new StatementParser(this);
    controlFlow = new ControlFlowParser(this);
    declarations = new DeclarationParser(this);
    functions = new FunctionParser(this);
    attributes = new AttributeParser(this);
    expressions = new ExpressionParser(this);
    suffixes = new SuffixParser(this);
    tables = new TableParser(this);
    strings = new StringParser(this);
    types = new TypeParser(this);
    tableTypes = new TableTypeParser(this);
    functionTypes = new FunctionTypeParser(this);
    generics = new GenericsParser(this);
  }

  /**
   * Parses a chunk, as a variadic function with no name. Source at the nesting limit takes up to 3
   * MiB of the calling thread's stack, which is more than a thread has by default.
   *
   * @param safePoint run after every few hundred bytes; it may throw to abandon the parse
   * @throws SyntaxError for the first fault in the source
   */
  public static Expr.Function parse(byte[] source, Runnable safePoint) {
    Parser parser = new Parser(source, safePoint);
    return parser.chunk(parser.statements.block());
  }

  /** Parses one expression, as a chunk that returns its first value. */
  public static Expr.Function parseExpression(byte[] source) {
    Parser parser = new Parser(source, () -> {});
    Expr value = parser.expressions.expression();
    int start = value.start();
    int end = value.end();
    Stat exit = new Stat.Return(start, end, List.of(new Expr.Group(start, end, value)));
    return parser.chunk(new Block(start, end, List.of(exit)));
  }

  // chunk ::= block
  private Expr.Function chunk(Block body) {
    if (!tokens.at(TokenKind.END_OF_SOURCE)) {
      throw tokens.expected("<eof>");
    }
    return new Expr.Function(body.start(), body.end(), null, List.of(), true, body);
  }
}
