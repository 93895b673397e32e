package warden.luau.runtime;

import org.jspecify.annotations.Nullable;

/**
 * One way to run a prototype. Another tier takes over with {@link Prototype#setExecutable}. Each
 * method returns {@link Results}; those of fixed arity spare the caller an array.
 */
public abstract class Executable {
  /** The most arguments that have a method of their own. */
  public static final int MAX_FIXED_ARITY = 7;

  /**
   * Runs {@code closure} on {@code count} arguments, which stand in {@code source} from {@code
   * start}.
   */
  public abstract @Nullable Object call(
      LuaThread thread, Closure closure, @Nullable Object[] source, int start, int count);

  /** False once a call has been seen to need a fiber. */
  public abstract boolean mayRunBare();

  /** Enters the first call of a thread, and runs none of it yet. */
  public abstract BareCall enterBare(
      LuaThread thread, Closure closure, @Nullable Object[] arguments);

  public @Nullable Object call0(LuaThread thread, Closure closure) {
    return callWith(thread, closure);
  }

  public @Nullable Object call1(LuaThread thread, Closure closure, @Nullable Object a) {
    return callWith(thread, closure, a);
  }

  public @Nullable Object call2(
      LuaThread thread, Closure closure, @Nullable Object a, @Nullable Object b) {
    return callWith(thread, closure, a, b);
  }

  public @Nullable Object call3(
      LuaThread thread,
      Closure closure,
      @Nullable Object a,
      @Nullable Object b,
      @Nullable Object c) {
    return callWith(thread, closure, a, b, c);
  }

  public @Nullable Object call4(
      LuaThread thread,
      Closure closure,
      @Nullable Object a,
      @Nullable Object b,
      @Nullable Object c,
      @Nullable Object d) {
    return callWith(thread, closure, a, b, c, d);
  }

  public @Nullable Object call5(
      LuaThread thread,
      Closure closure,
      @Nullable Object a,
      @Nullable Object b,
      @Nullable Object c,
      @Nullable Object d,
      @Nullable Object e) {
    return callWith(thread, closure, a, b, c, d, e);
  }

  public @Nullable Object call6(
      LuaThread thread,
      Closure closure,
      @Nullable Object a,
      @Nullable Object b,
      @Nullable Object c,
      @Nullable Object d,
      @Nullable Object e,
      @Nullable Object f) {
    return callWith(thread, closure, a, b, c, d, e, f);
  }

  public @Nullable Object call7(
      LuaThread thread,
      Closure closure,
      @Nullable Object a,
      @Nullable Object b,
      @Nullable Object c,
      @Nullable Object d,
      @Nullable Object e,
      @Nullable Object f,
      @Nullable Object g) {
    return callWith(thread, closure, a, b, c, d, e, f, g);
  }

  /** What the methods of fixed arity come to, unless they are overridden. */
  protected @Nullable Object callWith(
      LuaThread thread, Closure closure, @Nullable Object... arguments) {
    return call(thread, closure, arguments, 0, arguments.length);
  }
}
