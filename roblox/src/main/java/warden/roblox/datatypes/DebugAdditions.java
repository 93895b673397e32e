package warden.roblox.datatypes;

import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import warden.luau.runtime.Builtin;
import warden.luau.runtime.Call;
import warden.luau.runtime.Closure;
import warden.luau.runtime.Frame;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.Results;

/**
 * Roblox's additions to the {@code debug} library. They label work for Studio's profilers, so here
 * they only keep what a script can read back.
 */
final class DebugAdditions {
  private final Map<LuaThread, LuaString> categories = new WeakHashMap<>();

  private DebugAdditions() {}

  static void install(LuaTable debug) {
    DebugAdditions additions = new DebugAdditions();
    for (String name :
        List.of(
            "profilebegin",
            "profileend",
            "getmemorycategory",
            "setmemorycategory",
            "resetmemorycategory",
            "dumpcodesize")) {
      Builtin.define(debug, name, call -> additions.run(name, call));
    }
  }

  private Object run(String name, Call call) {
    switch (name) {
      case "profilebegin" -> call.string(1);
      case "profileend" -> {}
      case "resetmemorycategory" -> categories.remove(call.thread());
      case "getmemorycategory" -> {
        return category(call);
      }
      case "setmemorycategory" -> {
        LuaString previous = category(call);
        categories.put(call.thread(), call.string(1));
        return previous;
      }
      default -> throw Datatypes.notEmulated(call, "debug." + name);
    }
    return Results.NONE;
  }

  /** Until a thread sets one, it is the name of the calling script. */
  private LuaString category(Call call) {
    LuaString chosen = categories.get(call.thread());
    if (chosen != null) {
      return chosen;
    }
    for (Frame frame = call; frame != null; frame = frame.outer(1)) {
      if (frame.function() instanceof Closure closure) {
        return call.heap().string(closure.prototype().source());
      }
    }
    return LuaString.EMPTY;
  }
}
