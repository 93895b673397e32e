package warden.luau.interpreter;

import java.util.Objects;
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
    if (isYield(pc) && !interpreter.isObserved()) {
      frame.pc = pc;
    } else {
      Object results = interpreter.resume(thread, frame, pc);
      if (!(results instanceof Stop)) {
        thread.leave(frame);
        return results;
      }
    }
    if (!isYield(frame.pc)) {
      return Stop.NEEDS_FIBER;
    }
    int callee = code[frame.pc + 1];
    int count = code[frame.pc + 2];
    thread.yieldBare(
        (Builtin) Objects.requireNonNull(frame.registers[callee]),
        code[frame.pc] == Op.CALL
            ? Results.slice(frame.registers, callee + 1, count)
            : Results.charged(
                thread.heap(), Results.join(frame.registers, callee + 1, count, frame.takeOpen())));
    return Stop.YIELDED;
  }

  private boolean isYield(int pc) {
    return (code[pc] == Op.CALL || code[pc] == Op.CALL_OPEN)
        && frame.registers[code[pc + 1]] instanceof Builtin builtin
        && builtin.onlyYields();
  }
}
