package warden.luau.runtime;

import org.jspecify.annotations.Nullable;

/** A function written in Java. */
public final class Builtin extends LuaFunction {
  /** The work of a built-in. It returns {@link Results}, in which every number is a double. */
  @FunctionalInterface
  public interface Body {
    @Nullable Object run(Call call);
  }

  private final @Nullable String name;
  private final Body body;

  public Builtin(@Nullable String name, Body body) {
    this.name = name;
    this.body = body;
  }

  /** Adds a built-in to a library's table. */
  public static void define(LuaTable library, String name, Body body) {
    library.setField(name, new Builtin(name, body));
  }

  public Body body() {
    return body;
  }

  @Override
  public @Nullable Object call(LuaThread thread, @Nullable Object[] arguments) {
    if (thread.isAtStackBoundary()) {
      return thread.callBeyondBoundary(() -> call(thread, arguments));
    }
    thread.safePoint();
    Call call = new Call(thread, this, arguments);
    thread.enter(call);
    Object results = body.run(call);
    thread.leave(call);
    return results;
  }

  @Override
  public @Nullable String name() {
    return name;
  }
}
