package warden.roblox.classes;

import java.util.LinkedHashMap;
import java.util.Map;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaFunction;
import warden.luau.runtime.Results;
import warden.luau.runtime.Values;
import warden.roblox.datatypes.EnumItem;
import warden.roblox.datatypes.TweenInfo;
import warden.roblox.datatypes.UDim2;
import warden.roblox.instances.Emulation;
import warden.roblox.instances.Instance;
import warden.roblox.scheduler.Tasks;

/** {@code GuiObject}'s own tweens, which are older than {@code TweenService}. */
final class GuiTweens {
  private GuiTweens() {}

  static void define(Emulation gui) {
    gui.method("TweenPosition", (self, call) -> start(self, call, "Position"))
        .method("TweenSize", (self, call) -> start(self, call, "Size"))
        .method("TweenSizeAndPosition", (self, call) -> start(self, call, "Size", "Position"));
  }

  /**
   * The arguments are a goal for each property, then direction, style, time, override, callback.
   */
  private static Object start(Instance gui, Call call, String... properties) {
    Map<String, Object> goals = new LinkedHashMap<>();
    int n = 2;
    for (String property : properties) {
      goals.put(property, UDim2.argument(call, n++));
    }
    EnumItem direction = EnumItem.argument(call, n, "EasingDirection", "Out");
    EnumItem style = EnumItem.argument(call, n + 1, "EasingStyle", "Quad");
    TweenInfo info = new TweenInfo((float) call.number(n + 2, 1), style, direction, 0, false, 0);
    boolean override = Values.isTruthy(call.get(n + 3));
    Playback.Listener listener =
        call.get(n + 4) == null ? (_, _) -> {} : calling(gui, call, call.function(n + 4));
    if (!gui.isInGame()) {
      throw call.error("Can only tween objects in the workspace");
    }
    if (!override && goals.keySet().stream().anyMatch(each -> Playback.isMoving(gui, each))) {
      return false;
    }
    new Playback(gui, info, goals, listener).play(call.thread());
    return true;
  }

  private static Playback.Listener calling(Instance gui, Call call, LuaFunction callback) {
    Tasks tasks = gui.world().tasks();
    Tasks.Owner owner = tasks.ownerOf(call.thread());
    return (state, abandoned) -> {
      boolean completed = state == Playback.State.COMPLETED;
      if (!abandoned && (completed || state == Playback.State.CANCELLED)) {
        EnumItem status = EnumItem.of("TweenStatus", completed ? "Completed" : "Canceled");
        tasks.events().handle(callback, owner, gui, Results.of(status), () -> true);
      }
    };
  }
}
