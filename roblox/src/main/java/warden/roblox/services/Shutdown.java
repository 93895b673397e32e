package warden.roblox.services;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import warden.luau.runtime.LuaFunction;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.Results;
import warden.roblox.datatypes.EnumItem;
import warden.roblox.instances.Instance;
import warden.roblox.instances.World;
import warden.roblox.scheduler.Clock;

/** The functions given to {@code BindToClose}. */
final class Shutdown {
  static final int SECONDS_ALLOWED = 30;

  private final World world;
  private final Set<BoundFunction> callbacks = new LinkedHashSet<>();

  private Shutdown(Instance game) {
    this.world = game.world();
  }

  static Shutdown of(World world) {
    return world.game().state(Shutdown.class, Shutdown::new);
  }

  void bind(LuaThread binder, LuaFunction callback) {
    callbacks.add(new BoundFunction(world, binder, callback, callbacks::remove));
  }

  /** Starts each callback, once; removes the players; and says whether all ended in time. */
  boolean run(LuaThread thread, EnumItem reason) {
    thread.checkYieldable();
    Clock clock = world.scheduler().clock();
    double deadline = clock.monotonicSeconds() + SECONDS_ALLOWED;
    List<Invocation> started = new ArrayList<>();
    for (BoundFunction callback : List.copyOf(callbacks)) {
      if (callback.isBound()) {
        started.add(
            Invocation.start(
                world,
                thread,
                callback.owner,
                own -> {
                  // Only now, when this thread keeps the job alive.
                  callback.disconnect();
                  return callback.function.call(own.thread(), Results.of(reason));
                }));
      }
    }
    Players players = Players.of(world);
    players.present().forEach(player -> players.leave(player, "Unknown"));
    WaitQueue.settle(world, thread);
    for (Invocation invocation : started) {
      while (!invocation.isOver()) {
        double left = deadline - clock.monotonicSeconds();
        if (left <= 0) {
          return false;
        }
        WaitQueue.await(world, thread, left, "a BindToClose callback", invocation.waiters);
      }
    }
    return true;
  }
}
