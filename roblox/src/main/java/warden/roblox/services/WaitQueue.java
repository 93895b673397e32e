package warden.roblox.services;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.Results;
import warden.roblox.instances.World;
import warden.roblox.scheduler.Events;
import warden.roblox.scheduler.Waiting;
import warden.roblox.scheduler.Wakeup;

/** Threads that wait inside a service. A script can resume one early, so each checks afterwards. */
final class WaitQueue {
  /** Roblox's limit on a chain of deferrals, which is as long as a cycle can need. */
  private static final int MOST_SETTLING_ROUNDS = 80;

  private final Set<Waiter> waiters = new LinkedHashSet<>(0);

  /** Yields until one of {@code queues} is released, or {@code seconds} have passed. */
  static void await(
      World world, LuaThread thread, double seconds, String what, WaitQueue... queues) {
    Waiter waiter = new Waiter(world.tasks().events(), thread, what, List.of(queues));
    waiter.events.setTimeout(waiter.wakeup, seconds);
    waiter.park(thread);
  }

  /** Lets all that has been deferred run, if the thread can yield. No time passes. */
  static void settle(World world, LuaThread thread) {
    Events events = world.tasks().events();
    for (int round = 0;
        round < MOST_SETTLING_ROUNDS && events.hasDeferred() && thread.isYieldable();
        round++) {
      Waiter waiter = new Waiter(events, thread, "deferred handlers", List.of());
      waiter.release();
      waiter.park(thread);
    }
  }

  /** Wakes every thread, but not at once, so that it is safe anywhere. */
  void releaseAll() {
    List.copyOf(waiters).forEach(Waiter::release);
  }

  private static final class Waiter implements Wakeup.Source {
    private final Events events;
    private final String what;
    private final List<WaitQueue> queues;
    private final Wakeup wakeup;

    Waiter(Events events, LuaThread thread, String what, List<WaitQueue> queues) {
      this.events = events;
      this.what = what;
      this.queues = queues;
      this.wakeup = events.expect(thread, this);
      queues.forEach(queue -> queue.waiters.add(this));
    }

    void park(LuaThread thread) {
      thread.yieldValues(Results.NONE);
      events.withdraw(wakeup);
    }

    void release() {
      forget(wakeup);
      events.wakeLater(wakeup, Results.NONE);
    }

    @Override
    public Waiting describe() {
      return new Waiting(Waiting.Reason.YIELD, what);
    }

    @Override
    public void forget(Wakeup spent) {
      queues.forEach(queue -> queue.waiters.remove(this));
    }
  }
}
