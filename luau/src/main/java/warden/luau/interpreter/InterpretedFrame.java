package warden.luau.interpreter;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import warden.luau.bytecode.Op;
import warden.luau.runtime.Closure;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.LuauFrame;

/** A call that the interpreter runs. Another tier can take it over, and hand it back. */
public final class InterpretedFrame extends LuauFrame {
  public final Closure closure;
  public final @Nullable Object[] registers;
  public final @Nullable Object[] varargs;

  /** The open values, when the interpreter is to go on in the middle of an expression. */
  public @Nullable Object open;

  /** Whether another tier is running it, and holds its registers. */
  public boolean lent;

  /** Whether it runs as a {@link BareCall}. */
  public boolean bare;

  private final Interpreter interpreter;

  public InterpretedFrame(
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

  /** Takes the results of the call at {@code pc}, and gives the offset of the next instruction. */
  public int acceptResults(@Nullable Object results) {
    open = Interpreter.deliver(results, registers, code()[pc + 1], code()[pc + 3]);
    return pc + Op.WIDTH;
  }

  @Nullable Object takeOpen() {
    Object taken = open;
    open = null;
    return taken;
  }

  @Override
  protected void dropTemporaries() {
    if (lent) {
      // The offset may be an old one, at which other registers were in use.
      return;
    }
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
    interpreter.noteSleep();
    return !lent && (code()[pc] == Op.CALL || code()[pc] == Op.CALL_OPEN);
  }

  @Override
  protected @Nullable Object restart(LuaThread thread, @Nullable Object results) {
    bare = false;
    return interpreter.resume(thread, this, acceptResults(results));
  }

  private int[] code() {
    return closure.prototype().bytecode().code();
  }
}
