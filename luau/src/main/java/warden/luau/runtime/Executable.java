package warden.luau.runtime;

import org.jspecify.annotations.Nullable;

/** One way to run a prototype. Another tier takes over with {@link Prototype#setExecutable}. */
public abstract class Executable {
  /**
   * Runs {@code closure} on {@code count} arguments, which stand in {@code source} from {@code
   * start}.
   */
  public abstract @Nullable Object call(
      LuaThread thread, Closure closure, @Nullable Object[] source, int start, int count);
}
