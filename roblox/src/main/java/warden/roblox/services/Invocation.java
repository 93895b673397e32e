package warden.roblox.services;

import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Builtin;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaError;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.Results;
import warden.roblox.instances.World;
import warden.roblox.scheduler.Console;
import warden.roblox.scheduler.Tasks;

/** A function that runs on a thread of its own, and whose end another thread can wait for. */
final class Invocation {
  final WaitQueue waiters = new WaitQueue();

  private @Nullable Object results;
  private @Nullable LuaString failure;
  private boolean returned;
  private boolean over;

  private Invocation() {}

  /** Runs {@code body} until it first yields. An error in it is also reported as any other is. */
  static Invocation start(World world, LuaThread from, Tasks.Owner owner, Builtin.Body body) {
    Invocation invocation = new Invocation();
    Tasks tasks = world.tasks();
    LuaThread thread =
        tasks.newThread(new Builtin(null, call -> invocation.run(body, call)), owner);
    tasks.onDeath(thread, () -> invocation.end(thread));
    tasks.spawn(from, thread, Results.NONE);
    return invocation;
  }

  boolean isOver() {
    return over;
  }

  /** What it returned, once it is over; or its error. */
  @Nullable Object results(Call call) {
    if (returned) {
      return results;
    }
    throw failure != null
        ? LuaError.of(failure)
        : call.error("The callback's thread was cancelled before it returned");
  }

  private Object run(Builtin.Body body, Call call) {
    results = body.run(call);
    returned = true;
    return Results.NONE;
  }

  private void end(LuaThread thread) {
    over = true;
    if (thread.outcome() == LuaThread.Outcome.FAILED) {
      failure = Console.messageOf(thread.transferred());
    }
    waiters.releaseAll();
  }
}
