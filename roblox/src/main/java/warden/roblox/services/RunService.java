package warden.roblox.services;

import warden.luau.runtime.LuaString;
import warden.luau.runtime.Results;
import warden.roblox.instances.Emulation;
import warden.roblox.instances.Instance;
import warden.roblox.instances.World;
import warden.roblox.scheduler.Clock;
import warden.roblox.scheduler.FrameEvent;
import warden.roblox.scheduler.FramePhase;
import warden.roblox.scheduler.Scheduler;
import warden.roblox.signals.Signal;

/** The frame's signals, and what kind of place this is. */
final class RunService {
  private boolean studio;

  private RunService() {}

  static void define(Emulation service, Side side) {
    service.defaultValue("Name", LuaString.name("Run Service"));
    service
        .onCreate(instance -> addFrameEvents(instance, side))
        .method("IsServer", (_, _) -> side == Side.SERVER)
        .method("IsClient", (_, _) -> side == Side.CLIENT)
        .method("IsStudio", (_, _) -> of(service.world()).studio)
        .method("IsRunning", (_, _) -> true)
        .method("IsEdit IsRunMode IsResimulating", (_, _) -> false)
        .method(
            "BindToRenderStep",
            (instance, call) -> {
              side.require(Side.CLIENT, call);
              RenderSteps.of(instance)
                  .bind(call.thread(), call.string(2), call.integer(3), call.function(4));
              return Results.NONE;
            })
        .method(
            "UnbindFromRenderStep",
            (instance, call) -> {
              RenderSteps.of(instance).unbind(call.string(2));
              return Results.NONE;
            });
  }

  static void setStudio(World world, boolean studio) {
    of(world).studio = studio;
  }

  private static RunService of(World world) {
    return world.service("RunService").state(RunService.class, _ -> new RunService());
  }

  private static void addFrameEvents(Instance service, Side side) {
    Scheduler scheduler = service.world().scheduler();
    if (side == Side.CLIENT) {
      scheduler.addFrameEvent(FramePhase.PRE_RENDER, RenderSteps.of(service));
      scheduler.addFrameEvent(FramePhase.PRE_RENDER, service.signal("RenderStepped"));
      scheduler.addFrameEvent(FramePhase.PRE_RENDER, service.signal("PreRender"));
    } else {
      service
          .signal("RenderStepped")
          .setWatcher(new WrongSide("RenderStepped event can only be used from local scripts"));
    }
    scheduler.addFrameEvent(FramePhase.PRE_ANIMATION, service.signal("PreAnimation"));
    scheduler.addFrameEvent(
        FramePhase.PRE_SIMULATION, new Stepped(service.signal("Stepped"), scheduler.clock()));
    scheduler.addFrameEvent(FramePhase.PRE_SIMULATION, service.signal("PreSimulation"));
    scheduler.addFrameEvent(FramePhase.POST_SIMULATION, service.signal("PostSimulation"));
    scheduler.addFrameEvent(FramePhase.HEARTBEAT, service.signal("Heartbeat"));
  }

  /** The one frame signal that is also given the time. */
  private record Stepped(Signal signal, Clock clock) implements FrameEvent {
    @Override
    public boolean hasListeners() {
      return signal.hasListeners();
    }

    @Override
    public void fire(double secondsSinceLastFrame) {
      signal.fireForFrame(clock.monotonicSeconds(), secondsSinceLastFrame);
    }
  }
}
