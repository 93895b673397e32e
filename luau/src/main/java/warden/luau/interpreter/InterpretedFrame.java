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
    int target = code()[pc + 1];
    switch (code()[pc]) {
      // These work at the top of the stack, and a callee has its own copy of the arguments.
      case Op.CALL, Op.CALL_OPEN, Op.NEW_TABLE ->
          Arrays.fill(registers, target, registers.length, null);
      // What these are about to overwrite may be the weak entry that a loop waits to see go.
      case Op.CLOSURE, Op.CONCAT, Op.INTERPOLATE -> registers[target] = null;
      default -> {}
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
