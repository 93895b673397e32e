package warden.luau.runtime;

import org.jspecify.annotations.Nullable;

/**
 * A function. A call returns {@link Results}, and may yield; see {@link Calls} for those that must
 * not.
 */
public abstract sealed class LuaFunction extends LuaObject permits Closure, Builtin {
  public abstract @Nullable Object call(LuaThread thread, @Nullable Object[] arguments);

  /** The name in tracebacks and argument errors. */
  public abstract @Nullable String name();
}
