package warden.luau.interpreter;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import warden.luau.bytecode.Op;
import warden.luau.runtime.Closure;
import warden.luau.runtime.Frame;
import warden.luau.runtime.LuaThread;

/** A call that the interpreter runs. */
final class InterpretedFrame extends Frame {
  final Closure closure;
  final @Nullable Object[] registers;
  final @Nullable Object[] varargs;
  private final Interpreter interpreter;

  /** The offset of the instruction being run. */
  int pc;

  InterpretedFrame(
      LuaThread thread,
      Interpreter interpreter,
      Closure closure,
      @Nullable Object[] registers,
      @Nullable Object[] varargs) {
    super(thread, closure);
    this.interpreter = interpreter;
    this.closure = closure;
    this.registers = registers;
    this.varargs = varargs;
  }

  @Override
  public int line() {
    return closure.prototype().bytecode().lines()[pc / Op.WIDTH];
  }

  @Override
  protected void dropTemporaries() {
    if (isInCall()) {
      // A call is made at the top of the stack, and the callee has its own copy of the arguments.
      Arrays.fill(registers, code()[pc + 1], registers.length, null);
    }
  }

  @Override
  protected boolean canRestart() {
    return isInCall();
  }

  @Override
  protected @Nullable Object restart(LuaThread thread, @Nullable Object results) {
    return interpreter.continueAfterCall(thread, this, results);
  }

  private boolean isInCall() {
    return code()[pc] == Op.CALL || code()[pc] == Op.CALL_OPEN;
  }

  private int[] code() {
    return closure.prototype().bytecode().code();
  }
}
