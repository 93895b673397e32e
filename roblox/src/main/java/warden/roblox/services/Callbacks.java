package warden.roblox.services;

import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Call;
import warden.luau.runtime.Closure;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.Results;
import warden.roblox.instances.Callback;
import warden.roblox.instances.Instance;
import warden.roblox.instances.World;
import warden.roblox.scheduler.Tasks;

/**
 * Invokes the callback of a bindable or remote function. Its thread belongs to the invoker's job,
 * and runs at the identity that set it.
 */
final class Callbacks {
  /** Invokers that came before a callback was set. */
  private final WaitQueue early = new WaitQueue();

  private Callbacks() {}

  static void set(Instance function, String member, @Nullable Object callback) {
    function.store(member, callback);
    of(function).early.releaseAll();
  }

  /**
   * Waits for the callback to be set, and then for its results, which pass by {@code route}.
   *
   * @param answerer the player whose leaving ends the wait with an error, if there is one
   * @param hint what to tell a person who wonders why nothing sets the callback
   */
  static @Nullable Object invoke(
      Call call,
      Instance function,
      String member,
      @Nullable Object[] arguments,
      Marshalling.Route route,
      @Nullable Player answerer,
      String hint) {
    World world = function.world();
    Object set = function.stored(member);
    while (set == null) {
      String what = function.escapedName() + "." + member + " is not set" + hint;
      await(call, world, what, of(function).early, answerer);
      set = function.stored(member);
    }
    Callback callback = (Callback) set;
    Tasks.Owner invoker = world.tasks().ownerOf(call.thread());
    LuaTable globals =
        callback.function() instanceof Closure closure ? closure.globals() : invoker.globals();
    Invocation invocation =
        Invocation.start(
            world,
            call.thread(),
            new Tasks.Owner(invoker.group(), callback.identity(), globals),
            own -> {
              Object results = callback.function().call(own.thread(), arguments);
              return Marshalling.send(world, own.thread(), Results.toArray(results), route);
            });
    while (!invocation.isOver()) {
      String what = function.escapedName() + "." + member + " has not returned";
      await(call, world, what, invocation.waiters, answerer);
    }
    return invocation.results(call);
  }

  private static void await(
      Call call, World world, String what, WaitQueue queue, @Nullable Player answerer) {
    if (answerer == null) {
      WaitQueue.await(world, call.thread(), Double.POSITIVE_INFINITY, what, queue);
      return;
    }
    answerer.requirePresent(call);
    WaitQueue.await(
        world, call.thread(), Double.POSITIVE_INFINITY, what, queue, answerer.untilGone);
    answerer.requirePresent(call);
  }

  private static Callbacks of(Instance function) {
    return function.state(Callbacks.class, _ -> new Callbacks());
  }
}
