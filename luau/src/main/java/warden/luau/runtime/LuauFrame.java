package warden.luau.runtime;

import warden.luau.bytecode.Op;

/** A call of a Luau function, in any tier. */
public class LuauFrame extends Frame {
  /** The offset of the instruction being run. Compiled code sets it only where it can be seen. */
  public int pc;

  public LuauFrame(LuaThread thread, Closure closure) {
    super(thread, closure);
  }

  @Override
  public final int line() {
    return ((Closure) function()).prototype().bytecode().lines()[pc / Op.WIDTH];
  }
}
