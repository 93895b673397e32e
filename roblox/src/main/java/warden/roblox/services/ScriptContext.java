package warden.roblox.services;

import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Closure;
import warden.luau.runtime.Frame;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaStringBuilder;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.Results;
import warden.luau.runtime.Traceback;
import warden.roblox.instances.Emulation;
import warden.roblox.instances.Instance;
import warden.roblox.scheduler.Console;

/** {@code ScriptContext.Error}. */
final class ScriptContext implements Console.Observer {
  private static final int MOST_FRAMES = 200;

  private final OutputSignal error;

  private ScriptContext(Instance service) {
    this.error = new OutputSignal(service, "Error");
  }

  static void define(Emulation service) {
    service.onCreate(
        instance -> service.world().tasks().console().addObserver(new ScriptContext(instance)));
  }

  /**
   * The innermost calls of a thread, in the form of {@code debug.traceback}, with no safe point.
   */
  static LuaString traceOf(LuaThread thread) {
    LuaStringBuilder trace = new LuaStringBuilder(thread.heap());
    Frame frame = thread.frameAt(0);
    for (int i = 0; i < MOST_FRAMES && frame != null; i++, frame = frame.outer(1)) {
      String line = Traceback.describe(frame);
      if (line != null) {
        trace.append(line).appendByte('\n');
      }
    }
    return trace.build();
  }

  @Override
  public void onFailure(LuaString message, LuaThread failed) {
    error.fire(() -> Results.of(message, traceOf(failed), scriptOf(failed)));
  }

  private static @Nullable Object scriptOf(LuaThread failed) {
    for (Frame frame = failed.frameAt(0); frame != null; frame = frame.outer(1)) {
      if (frame.function() instanceof Closure closure) {
        return closure.globals().get(LuaString.name("script"));
      }
    }
    return null;
  }
}
