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

  /** The offset of the instruction being run. */
  int pc;

  InterpretedFrame(LuaThread thread, Closure closure, @Nullable Object[] registers) {
    super(thread, closure);
    this.closure = closure;
    this.registers = registers;
  }

  @Override
  public int line() {
    return closure.prototype().bytecode().lines()[pc / Op.WIDTH];
  }

  @Override
  protected void dropTemporaries() {
    int[] code = closure.prototype().bytecode().code();
    if (code[pc] == Op.CALL || code[pc] == Op.CALL_OPEN) {
      // A call is made at the top of the stack, and the callee has its own copy of the arguments.
      Arrays.fill(registers, code[pc + 1], registers.length, null);
    }
  }
}
