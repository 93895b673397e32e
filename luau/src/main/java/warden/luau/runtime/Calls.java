package warden.luau.runtime;

import org.jspecify.annotations.Nullable;

/** Calls of any value, and calls from Java code that cannot be suspended by a yield. */
public final class Calls {
  static final LuaString HANDLER_FAILED = LuaString.latin1("error in error handling");

  private Calls() {}

  /** Calls a function or a value with {@code __call}. The callee may yield. */
  public static @Nullable Object call(
      LuaThread thread, @Nullable Object callee, @Nullable Object[] arguments) {
    if (callee instanceof LuaFunction function) {
      return function.call(thread, arguments);
    }
    if (Metamethod.CALL.of(thread.vm(), callee) instanceof LuaFunction handler) {
      return handler.call(thread, Results.prepend(callee, arguments));
    }
    throw cannot("call", thread, callee);
  }

  /** Whether a call of it, or a step of it as an iterator, could suspend the calling thread. */
  public static boolean mayYield(@Nullable Object callee) {
    return !(callee instanceof Builtin builtin ? builtin.neverYields() : callee instanceof Walk);
  }

  /** Calls a metamethod or a callback, which must not yield, and returns its first result. */
  public static @Nullable Object callback(
      LuaThread thread, @Nullable Object callee, @Nullable Object... arguments) {
    return Results.first(callOpaque(thread, callee, arguments));
  }

  /** Like {@link #callback}, with all the {@link Results}. */
  public static @Nullable Object callOpaque(
      LuaThread thread, @Nullable Object callee, @Nullable Object[] arguments) {
    // After an error the counts are restored by whoever catches it.
    thread.opaqueCalls++;
    if (++thread.nesting == LuaThread.MAX_NESTING) {
      throw LuaError.runtime("C stack overflow");
    } else if (thread.nesting >= LuaThread.withRoomForHandlers(LuaThread.MAX_NESTING)) {
      throw LuaError.of(HANDLER_FAILED);
    }
    Object results = call(thread, callee, arguments);
    thread.opaqueCalls--;
    thread.nesting--;
    return results;
  }

  /**
   * What {@code pcall} and {@code xpcall} return. The handler runs after the Java stack has
   * unwound, but sees the Luau stack as it was at the error.
   */
  public static @Nullable Object[] callProtected(
      LuaThread thread,
      @Nullable Object callee,
      @Nullable Object[] arguments,
      @Nullable LuaFunction handler) {
    Frame frame = thread.frame();
    int opaqueCalls = thread.opaqueCalls;
    try {
      return Results.prepend(true, call(thread, callee, arguments));
    } catch (RuntimeException | VirtualMachineError thrown) {
      Object error = LuaError.from(thrown).valueOn(thread);
      if (handler != null) {
        error = runHandler(thread, handler, error);
      }
      thread.nesting -= thread.opaqueCalls - opaqueCalls;
      thread.opaqueCalls = opaqueCalls;
      thread.enter(frame);
      return Results.of(false, error);
    }
  }

  private static @Nullable Object runHandler(
      LuaThread thread, LuaFunction handler, @Nullable Object error) {
    thread.runningHandlers++;
    try {
      return callback(thread, handler, error);
    } catch (RuntimeException | VirtualMachineError thrown) {
      Object second = LuaError.from(thrown).valueOn(thread);
      return LuaError.isOutOfMemory(error) && LuaError.isOutOfMemory(second)
          ? error
          : HANDLER_FAILED;
    } finally {
      thread.runningHandlers--;
    }
  }

  static LuaError cannot(String action, LuaThread thread, @Nullable Object value) {
    return LuaError.runtime("attempt to " + action + " a " + thread.vm().typeOf(value) + " value");
  }
}
