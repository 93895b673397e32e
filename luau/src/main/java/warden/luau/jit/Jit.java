package warden.luau.jit;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import warden.luau.bytecode.Bytecode;
import warden.luau.interpreter.Interpreter;
import warden.luau.interpreter.Tiering;
import warden.luau.runtime.Executable;
import warden.luau.runtime.Prototype;

/** When hot code is compiled. */
public enum Jit implements Prototype.Tier, Tiering.Policy {
  /** Never. */
  OFF(Integer.MAX_VALUE, 0, Jit.LONGEST_PIECE),

  /** After a single run, on the VM's own thread. It is for tests, since it holds the VM up. */
  AT_ONCE(0, 1, Jit.LONGEST_PIECE),
  /** The same, with nearly all code taken for too long, and cut into tiny pieces. */
  IN_PIECES(0, 1, 12),

  /** Once it is hot, without holding the VM up for long. */
  WHEN_HOT(30, 300, Jit.LONGEST_PIECE);

  /** What the system property {@code luau.jit} names, or else {@link #WHEN_HOT}. */
  public static final Jit DEFAULT =
      valueOf(System.getProperty("luau.jit", "when_hot").toUpperCase(Locale.ROOT));

  private static final int LONGEST_PIECE = 250;

  private final int warmAfter;

  /** How much more it takes to be hot. A round of a loop counts as one. */
  final int hotAfter;

  /** In instructions. A function or loop is cut up if over twice as many of its own have run. */
  final int longestPiece;

  Jit(int warmAfter, int hotAfter, int longestPiece) {
    this.longestPiece = longestPiece;
    this.warmAfter = warmAfter;
    this.hotAfter = hotAfter;
  }

  @Override
  public Executable prepare(Bytecode bytecode, @Nullable Object[] constants) {
    return new Interpreter(bytecode, constants, this == OFF ? null : this);
  }

  @Override
  public int warmAfter() {
    return warmAfter;
  }

  @Override
  public Tiering watch(Prototype prototype, Interpreter interpreter) {
    return new HotSpots(this, prototype, interpreter);
  }

  boolean isEager() {
    return warmAfter == 0;
  }

  void submit(Runnable compilation, int instructions) {
    if (isEager()) {
      Compilations.OF_PROCESS.run(compilation);
    } else {
      Compilations.OF_PROCESS.submit(compilation, instructions);
    }
  }
}
