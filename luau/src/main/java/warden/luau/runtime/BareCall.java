package warden.luau.runtime;

import org.jspecify.annotations.Nullable;

/**
 * The body of a coroutine that runs <em>bare</em>: on the stack of the thread that resumed it, with
 * no {@link Fiber} to switch to. That serves while its frame holds all its state at each yield, and
 * so it stops before any other call that may yield.
 *
 * <p>{@link #start} and {@link #goOn} give the body's {@link Results}, or a {@link Stop}.
 */
public interface BareCall {
  enum Stop {
    YIELDED,
    NEEDS_FIBER
  }

  @Nullable Object start(LuaThread thread);

  /** After a yield, which gave {@code results}. */
  @Nullable Object goOn(LuaThread thread, @Nullable Object results);

  /** After {@link Stop#NEEDS_FIBER}: runs the rest of the body as any other call. */
  @Nullable Object finishOnFiber(LuaThread thread);
}
