package warden.luau.jit;

import java.util.List;
import org.jspecify.annotations.Nullable;
import warden.luau.interpreter.InterpretedFrame;
import warden.luau.interpreter.Interpreter;
import warden.luau.runtime.BareCall;
import warden.luau.runtime.Closure;
import warden.luau.runtime.Executable;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.LuauFrame;

/**
 * The superclass of generated code, with what that code calls. It is public for that code alone.
 *
 * <p>Were it abstract, the JVM would compile the interpreter as the only {@link Executable}, and
 * throw that work away when the first generated class loads.
 */
public class CompiledCode extends Executable {
  private static final long SLICE_NANOS = 10_000;
  private static final int FEWEST_ROUNDS = 2;

  private final Spot spot;
  private final Interpreter interpreter;
  private final int registerCount;
  private final List<Exit> exits;
  private int rounds = FEWEST_ROUNDS;
  private boolean ranOutOfRounds;

  protected CompiledCode(Object unit, Object exits) {
    Unit compiled = (Unit) unit;
    this.spot = compiled.spot();
    this.interpreter = compiled.interpreter();
    this.registerCount = compiled.bytecode().registers();
    this.exits = List.of((Exit[]) exits);
  }

  /** A function overrides it. */
  @Override
  public @Nullable Object call(
      LuaThread thread, Closure closure, @Nullable Object[] source, int start, int count) {
    throw new UnsupportedOperationException();
  }

  @Override
  public final boolean mayRunBare() {
    return interpreter.mayRunBare();
  }

  @Override
  public final BareCall enterBare(LuaThread thread, Closure closure, @Nullable Object[] arguments) {
    return interpreter.enterBare(thread, closure, arguments);
  }

  /** A loop or a piece overrides it, and gives the offset at which the interpreter goes on. */
  public int runOn(LuaThread thread, InterpretedFrame frame, int mostRounds) {
    throw new UnsupportedOperationException();
  }

  /**
   * Runs a slice of the loop. Given a long call instead of many short ones, the JVM would compile
   * it twice over: to enter it in the middle, and at its start.
   */
  final int runLoop(LuaThread thread, InterpretedFrame frame) {
    long start = System.nanoTime();
    int next = runPiece(thread, frame);
    long nanos = System.nanoTime() - start;
    if (ranOutOfRounds) {
      rounds = nanos < SLICE_NANOS ? 2 * rounds : Math.max(FEWEST_ROUNDS, rounds - rounds / 4 - 1);
    }
    spot.noteCompiledRun(nanos);
    return next;
  }

  final int runPiece(LuaThread thread, InterpretedFrame frame) {
    frame.lent = true;
    int next = runOn(thread, frame, rounds);
    frame.lent = false;
    return next;
  }

  /** Hands a frame's registers back, and gives the offset at which the interpreter goes on. */
  public static int leaveLoop(
      Spill spill, CompiledCode code, InterpretedFrame frame, int roundsLeft) {
    code.ranOutOfRounds = roundsLeft == 0;
    return code.restore(spill, frame);
  }

  /** Lets the interpreter finish a call. {@code own} is the frame that it had, if any. */
  public static @Nullable Object leaveFunction(
      Spill spill,
      CompiledCode code,
      LuaThread thread,
      Closure closure,
      @Nullable LuauFrame own,
      @Nullable Object[] varargs) {
    if (own != null) {
      thread.leave(own);
    }
    if (thread.isAtStackBoundary()) {
      return thread.callBeyondBoundary(() -> code.finish(spill, thread, closure, varargs));
    }
    return code.finish(spill, thread, closure, varargs);
  }

  /** The safe point of a function that has no frame until someone may look for one. */
  public static void safePointWithoutFrame(LuaThread thread, Closure closure, int pc) {
    LuauFrame frame = new LuauFrame(thread, closure);
    frame.pc = pc;
    thread.enter(frame);
    thread.safePoint();
    thread.leave(frame);
  }

  public static @Nullable Object argument(
      @Nullable Object[] source, int start, int count, int index) {
    return index < count ? source[start + index] : null;
  }

  private @Nullable Object finish(
      Spill spill, LuaThread thread, Closure closure, @Nullable Object[] varargs) {
    InterpretedFrame frame =
        new InterpretedFrame(thread, interpreter, closure, new Object[registerCount], varargs);
    int pc = restore(spill, frame);
    thread.enter(frame);
    Object results = interpreter.resume(thread, frame, pc);
    thread.leave(frame);
    return results;
  }

  private int restore(Spill spill, InterpretedFrame frame) {
    Exit exit = exits.get(spill.exit);
    int[] registers = exit.registers();
    for (int i = 0; i < registers.length; i++) {
      if (registers[i] == registerCount) {
        frame.open = spill.values[i];
      } else {
        frame.registers[registers[i]] = spill.values[i];
      }
    }
    frame.pc = exit.pc();
    spot.onExit(this, exit, frame);
    return exit.kind() == Exit.Kind.WRONG_RESULT ? frame.acceptResults(frame.open) : exit.pc();
  }
}
