package warden.luau.runtime;

import org.jspecify.annotations.Nullable;

/**
 * A Luau error on its way to {@code pcall} or to the top of its thread. It has no Java stack trace:
 * the thread's {@link Frame}s stay in place until the error is caught, and say where it happened.
 */
public final class LuaError extends RuntimeException {
  private static final long serialVersionUID = 1;

  private static final LuaString OUT_OF_MEMORY = LuaString.latin1("not enough memory");

  private final transient @Nullable Object value;
  private final boolean needsPosition;

  private LuaError(@Nullable Object value, boolean needsPosition) {
    super(null, null, false, false);
    this.value = value;
    this.needsPosition = needsPosition;
  }

  /** An error with exactly this value. */
  public static LuaError of(@Nullable Object value) {
    return new LuaError(value, false);
  }

  /** An error of an operation. It gains a position if Luau code, not a built-in, is running. */
  public static LuaError runtime(String message) {
    return new LuaError(LuaString.latin1(message), true);
  }

  public static LuaError outOfMemory() {
    return of(OUT_OF_MEMORY);
  }

  static boolean isOutOfMemory(@Nullable Object value) {
    return OUT_OF_MEMORY.equals(value);
  }

  /** What a script sees of anything thrown while it runs. Java's own names never reach it. */
  static LuaError from(Throwable thrown) {
    if (thrown instanceof LuaError error) {
      return error;
    }
    if (thrown instanceof OutOfMemoryError) {
      return outOfMemory();
    }
    if (thrown instanceof StackOverflowError) {
      return runtime("stack overflow");
    }
    System.getLogger("warden.luau")
        .log(System.Logger.Level.ERROR, "Fault in the Luau engine", thrown);
    return runtime("internal error in the Luau engine; please report it");
  }

  /** The error's value, given the frames that it left on {@code thread}. */
  @Nullable Object valueOn(LuaThread thread) {
    if (needsPosition && value instanceof LuaString message) {
      try {
        return thread.heap().string(thread.frame().position() + message.toLatin1());
      } catch (LuaError noRoom) {
        // Whoever asks is handling an error, and must not get another.
        return OUT_OF_MEMORY;
      }
    }
    return value;
  }

  @Override
  public String getMessage() {
    return String.valueOf(value);
  }
}
