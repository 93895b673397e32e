package warden.luau.bytecode;

import warden.luau.syntax.Expr;
import warden.luau.syntax.Lines;
import warden.luau.syntax.Parser;

/** Source to bytecode. */
public final class Compiler {
  /** A Java stack of this size holds the deepest nesting that the parser accepts. */
  public static final long STACK_BYTES = 16L << 20;

  /** Roughly the memory that compiling takes. */
  public static final int BYTES_PER_SOURCE_BYTE = 40;

  final ConstantFolder folder = new ConstantFolder();
  final LikelyConstants likelyConstants = new LikelyConstants(folder);
  final Lines lines;
  final Runnable safePoint;
  boolean usesSetfenv;

  private Compiler(Lines lines, Runnable safePoint) {
    this.lines = lines;
    this.safePoint = safePoint;
  }

  /** Compiles a chunk, or throws {@link SyntaxError}. */
  public static Chunk compile(byte[] source) {
    return compile(source, () -> {});
  }

  /** Compiles a chunk, and runs {@code safePoint} now and then on the way. */
  public static Chunk compile(byte[] source, Runnable safePoint) {
    return compile(source, Parser.parse(source, safePoint), safePoint);
  }

  /** Compiles one expression into a chunk that returns its value, or throws {@link SyntaxError}. */
  public static Chunk compileExpression(byte[] source) {
    return compile(source, Parser.parseExpression(source), () -> {});
  }

  private static Chunk compile(byte[] source, Expr.Function chunk, Runnable safePoint) {
    Compiler compiler = new Compiler(new Lines(source), safePoint);
    Bytecode main = new FunctionCompiler(compiler, null, chunk).compile(null);
    return new Chunk(main, compiler.usesSetfenv);
  }
}
