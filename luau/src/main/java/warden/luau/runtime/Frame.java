package warden.luau.runtime;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One activation on a thread's call stack. A call that fails does not remove its frame: whoever
 * catches the error does, after a handler has had its look at the stack.
 */
public class Frame {
  /** Lies under the first call of every thread. */
  static final Frame BASE = new Frame();

  final Frame caller;
  final int depth;
  private final @Nullable LuaFunction function;

  protected Frame(LuaThread thread, LuaFunction function) {
    this.caller = thread.frame;
    this.depth = caller.depth + 1;
    this.function = function;
  }

  private Frame() {
    caller = this;
    depth = 0;
    function = null;
  }

  public final LuaFunction function() {
    return Objects.requireNonNull(function);
  }

  /** The frame {@code levels} calls further out, or null if there is none. */
  public final @Nullable Frame outer(int levels) {
    if (levels >= depth) {
      return null;
    }
    Frame frame = this;
    for (int i = 0; i < levels; i++) {
      frame = frame.caller;
    }
    return frame;
  }

  /** The line being run, or -1 in a built-in. */
  public int line() {
    return -1;
  }

  /** Lets go of temporary values that the function has no more use for. */
  protected void dropTemporaries() {}

  /** Whether this frame alone, with no Java stack, is enough to go on after its present call. */
  protected boolean canRestart() {
    return false;
  }

  /** Goes on after the present call, which gave {@code results}, and returns the function's own. */
  protected @Nullable Object restart(LuaThread thread, @Nullable Object results) {
    throw new UnsupportedOperationException();
  }

  /** The prefix of an error raised here, such as {@code "main:3: "}; empty in a built-in. */
  public final String position() {
    return function instanceof Closure closure
        ? closure.prototype().source() + ":" + line() + ": "
        : "";
  }
}
