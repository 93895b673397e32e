package warden.roblox.services;

import warden.luau.runtime.Heap;
import warden.roblox.instances.Instance;
import warden.roblox.scheduler.Scheduler;
import warden.roblox.signals.Signal;
import warden.roblox.signals.Signals;

/** The frame's signals. */
public final class RunService extends Instance {
  static final String CLASS_NAME = "RunService";

  private final Signal heartbeat;

  RunService(Heap heap, Scheduler scheduler, Signals signals) {
    super(
        members(RunService.class)
            .property("Heartbeat", service -> service.heartbeat)
            .metatable(heap),
        CLASS_NAME,
        "Run Service");
    heartbeat = signals.create("Heartbeat", () -> "RunService.Heartbeat");
    scheduler.addFrameEvent(heartbeat);
  }
}
