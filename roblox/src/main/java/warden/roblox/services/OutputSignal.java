package warden.roblox.services;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.LuaError;
import warden.roblox.instances.Instance;
import warden.roblox.scheduler.Events;
import warden.roblox.signals.Signal;

/** A signal that tells of output, and so may have to fire where no Luau code can run. */
final class OutputSignal {
  private final Events events;
  private final Signal signal;
  private boolean firing;

  OutputSignal(Instance service, String event) {
    this.events = service.world().tasks().events();
    this.signal = service.signal(event);
  }

  /** Its handlers are always deferred, and do not hear of the output that they cause. */
  void fire(Supplier<@Nullable Object[]> arguments) {
    if (firing || !signal.hasListeners() || events.isHandling(signal)) {
      return;
    }
    firing = true;
    try {
      events.deferring(() -> signal.fire(arguments));
    } catch (LuaError pastLimit) {
      // With no room for a handler's thread, the output itself must still get through.
    } finally {
      firing = false;
    }
  }
}
