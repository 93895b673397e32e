package warden.luau.interpreter;

import org.jspecify.annotations.Nullable;
import warden.luau.bytecode.Op;
import warden.luau.runtime.BareCall;
import warden.luau.runtime.Builtin;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.Results;

/** Runs a coroutine's body from one yield to the next. */
final class BareBody implements BareCall {
  private final Interpreter interpreter;
  private final InterpretedFrame frame;
  private final int[] code;

  BareBody(Interpreter interpreter, InterpretedFrame frame) {
    this.interpreter = interpreter;
    this.frame = frame;
    this.code = frame.closure.prototype().bytecode().code();
    frame.bare = true;
  }

  @Override
  public @Nullable Object start(LuaThread thread) {
    thread.safePoint();
    return runFrom(thread, interpreter.advanceBare(thread, frame, 0));
  }

  @Override
  public @Nullable Object goOn(LuaThread thread, @Nullable Object results) {
    boolean leavesOpen = code[frame.pc + 3] == Op.OPEN;
    int pc = frame.acceptResults(results);
    return runFrom(thread, leavesOpen ? pc : interpreter.advanceBare(thread, frame, pc));
  }

  @Override
  public @Nullable Object finishOnFiber(LuaThread thread) {
    interpreter.noteNeedForFiber();
    frame.bare = false;
    Object results = interpreter.resume(thread, frame, frame.pc);
    thread.leave(frame);
    return results;
  }

  private @Nullable Object runFrom(LuaThread thread, int pc) {
    Builtin yielder = interpreter.isObserved() ? null : yielderAt(pc);
    if (yielder != null) {
      frame.pc = pc;
      return suspend(thread, yielder);
    }
    Object results = interpreter.resume(thread, frame, pc);
    if (!(results instanceof Stop)) {
      thread.leave(frame);
      return results;
    }
    yielder = yielderAt(frame.pc);
    return yielder == null ? Stop.NEEDS_FIBER : suspend(thread, yielder);
  }

  /** What the instruction calls, if that does nothing but yield. */
  private @Nullable Builtin yielderAt(int pc) {
    return (code[pc] == Op.CALL || code[pc] == Op.CALL_OPEN)
            && frame.registers[code[pc + 1]] instanceof Builtin builtin
            && builtin.onlyYields()
        ? builtin
        : null;
  }

  private Stop suspend(LuaThread thread, Builtin yielder) {
    int first = code[frame.pc + 1] + 1;
    int count = code[frame.pc + 2];
    Object values;
    if (code[frame.pc] == Op.CALL) {
      values = count == 1 ? frame.registers[first] : Results.slice(frame.registers, first, count);
    } else {
      values =
          Results.charged(
              thread.heap(), Results.join(frame.registers, first, count, frame.takeOpen()));
    }
    thread.yieldBare(yielder, values);
    return Stop.YIELDED;
  }
}
