package warden.roblox.services;

import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Call;
import warden.luau.runtime.Results;
import warden.roblox.instances.Emulation;
import warden.roblox.instances.Instance;

/** Events and functions within one side. */
final class Bindables {
  private Bindables() {}

  static void defineEvent(Emulation event) {
    event.method("Fire", Bindables::fire);
  }

  static void defineFunction(Emulation function) {
    function
        .setter("OnInvoke", (bindable, callback) -> Callbacks.set(bindable, "OnInvoke", callback))
        .method("Invoke", Bindables::invoke);
  }

  private static Object fire(Instance bindable, Call call) {
    @Nullable Object[] sent = arguments(bindable, call);
    bindable.signal("Event").fire(() -> Marshalling.receive(bindable.world(), sent));
    return Results.NONE;
  }

  private static @Nullable Object invoke(Instance bindable, Call call) {
    return Callbacks.invoke(
        call,
        bindable,
        "OnInvoke",
        arguments(bindable, call),
        Marshalling.Route.BINDABLE,
        null,
        "");
  }

  private static @Nullable Object[] arguments(Instance bindable, Call call) {
    return Marshalling.send(
        bindable.world(), call.thread(), call.from(2), Marshalling.Route.BINDABLE);
  }
}
