package warden.luau.runtime;

import org.jspecify.annotations.Nullable;

/** A call stack as text, in the form of {@code debug.traceback}: one Luau function to a line. */
public final class Traceback {
  private Traceback() {}

  /** Appends the lines for {@code innermost} and all its callers. */
  public static void appendAll(
      LuaThread running, @Nullable Frame innermost, LuaStringBuilder text) {
    for (Frame frame = innermost; frame != null; frame = frame.outer(1)) {
      running.safePoint();
      String line = describe(frame);
      if (line != null) {
        text.append(line).appendByte('\n');
      }
    }
  }

  /** One frame's line, or null for a built-in. */
  public static @Nullable String describe(Frame frame) {
    if (!(frame.function() instanceof Closure closure)) {
      return null;
    }
    String place = closure.prototype().source() + ":" + frame.line();
    return closure.name() == null ? place : place + " function " + closure.name();
  }
}
