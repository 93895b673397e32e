package warden.roblox.services;

import warden.roblox.instances.Emulation;
import warden.roblox.scheduler.FramePhase;

/** The frame's signals. */
final class RunService {
  private RunService() {}

  static void define(Emulation service, Side side) {
    service
        .onCreate(
            instance ->
                service
                    .world()
                    .scheduler()
                    .addFrameEvent(FramePhase.HEARTBEAT, instance.signal("Heartbeat")))
        .method("IsServer", (_, _) -> side == Side.SERVER)
        .method("IsClient", (_, _) -> side == Side.CLIENT);
  }
}
