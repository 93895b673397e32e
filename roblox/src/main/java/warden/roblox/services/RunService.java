package warden.roblox.services;

import warden.roblox.instances.Instance;
import warden.roblox.scheduler.Scheduler;
import warden.roblox.scheduler.Tasks;
import warden.roblox.signals.Signal;

/** The frame's signals. */
public final class RunService extends Instance {
  static final String CLASS_NAME = "RunService";

  private final Signal heartbeat;

  RunService(Scheduler scheduler, Tasks signals) {
    super(
        members(RunService.class).property("Heartbeat", service -> service.heartbeat).metatable(),
        CLASS_NAME,
        "Run Service");
    heartbeat = new Signal(signals, "Heartbeat", () -> "RunService.Heartbeat");
    scheduler.addFrameEvent(heartbeat);
  }
}
