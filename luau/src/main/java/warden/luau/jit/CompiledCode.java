package warden.luau.jit;

import java.util.List;
import org.jspecify.annotations.Nullable;
import warden.luau.interpreter.InterpretedFrame;
import warden.luau.interpreter.Interpreter;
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
  private final Spot spot;
  private final Interpreter interpreter;
  private final int registerCount;
  private final List<Exit> exits;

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

  /** A loop overrides it, and gives the offset at which the interpreter goes on. */
  public int loop(LuaThread thread, InterpretedFrame frame) {
    throw new UnsupportedOperationException();
  }

  final int runLoop(LuaThread thread, InterpretedFrame frame) {
    frame.lent = true;
    int next = loop(thread, frame);
    frame.lent = false;
    return next;
  }

  /** Hands a loop's registers back, and gives the offset at which the interpreter goes on. */
  public static int leaveLoop(Spill spill, CompiledCode code, InterpretedFrame frame) {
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
