package warden.roblox.services;

import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Call;
import warden.luau.runtime.Results;
import warden.roblox.instances.Emulation;
import warden.roblox.instances.Instance;

/** Events that scripts fire themselves. */
final class Bindables {
  private Bindables() {}

  static void defineEvent(Emulation event) {
    event.method("Fire", Bindables::fire);
  }

  private static Object fire(Instance bindable, Call call) {
    @Nullable Object[] sent = Marshalling.copy(call, call.from(2), true);
    bindable.signal("Event").fire(() -> Marshalling.copy(call, sent, false));
    return Results.NONE;
  }
}
