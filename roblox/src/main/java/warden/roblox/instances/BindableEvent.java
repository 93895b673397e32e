package warden.roblox.instances;

import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.Results;
import warden.roblox.scheduler.Tasks;
import warden.roblox.signals.Signal;

/** A signal that scripts fire themselves. */
public final class BindableEvent extends Instance {
  public static final String CLASS_NAME = "BindableEvent";

  private final Signal event;

  public BindableEvent(LuaTable metatable, Tasks signals) {
    super(metatable, CLASS_NAME, "Event");
    event = new Signal(signals, "Event", this::eventPath);
  }

  public static LuaTable newMetatable() {
    return members(BindableEvent.class)
        .property("Event", bindable -> bindable.event)
        .method("Fire", BindableEvent::fire)
        .method("Destroy", (bindable, call) -> bindable.destroy())
        .metatable();
  }

  private String eventPath() {
    return display().equals("Event") ? "BindableEvent.Event" : display() + ".Event";
  }

  private Object fire(Call call) {
    @Nullable Object[] sent = Marshalling.copy(call, call.from(2), true);
    event.fire(() -> Marshalling.copy(call, sent, false));
    return Results.NONE;
  }

  private Object destroy() {
    event.disconnectAll();
    return Results.NONE;
  }
}
