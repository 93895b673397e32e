package warden.server.clients.embedded;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import warden.luau.runtime.Closure;
import warden.luau.runtime.Frame;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.Traceback;

/** The calls of a thread, and of the threads that wait for it, for a person to read. */
final class Tracebacks {
  private static final int INNERMOST_LINES = 20;
  private static final int OUTERMOST_LINES = 5;

  private Tracebacks() {}

  /** One call to a line, innermost first, with the middle of a deep stack left out. */
  static String of(LuaThread innermost) {
    List<Frame> frames = luauFrames(innermost);
    List<String> lines = new ArrayList<>();
    int leftOut = frames.size() - INNERMOST_LINES - OUTERMOST_LINES;
    for (int i = 0; i < frames.size(); i++) {
      if (i == INNERMOST_LINES && leftOut > 1) {
        lines.add("... " + leftOut + " more calls");
        i += leftOut;
      }
      lines.add(Objects.requireNonNull(Traceback.describe(frames.get(i))));
    }
    return LuaString.latin1(String.join("\n", lines)).toString();
  }

  /** The innermost line in the named source, or failing that in any; 0 if there is none. */
  static int lineIn(LuaThread innermost, String sourceName) {
    String wanted = LuaString.utf8(sourceName).toLatin1();
    List<Frame> frames = luauFrames(innermost);
    for (Frame frame : frames) {
      if (frame.function() instanceof Closure closure
          && closure.prototype().source().equals(wanted)) {
        return frame.line();
      }
    }
    return frames.isEmpty() ? 0 : frames.getFirst().line();
  }

  private static List<Frame> luauFrames(LuaThread innermost) {
    List<Frame> frames = new ArrayList<>();
    for (LuaThread thread = innermost; thread != null; thread = thread.resumer()) {
      for (Frame frame = thread.frameAt(0); frame != null; frame = frame.outer(1)) {
        if (frame.function() instanceof Closure) {
          frames.add(frame);
        }
      }
    }
    return frames;
  }
}
