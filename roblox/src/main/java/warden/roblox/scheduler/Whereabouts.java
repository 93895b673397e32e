package warden.roblox.scheduler;

import org.jspecify.annotations.Nullable;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.LuaThread.Status;
import warden.luau.runtime.NumberFormatter;
import warden.roblox.scheduler.Waiting.Reason;

/** Says what a thread is waiting for. */
final class Whereabouts {
  private Whereabouts() {}

  static Waiting of(LuaThread thread, @Nullable LuaThread running, long now) {
    Task task = Task.of(thread);
    if (thread.status() != Status.SUSPENDED) {
      TaskGroup busy = Task.of(innermostOf(thread, running)).group;
      return new Waiting(
          Reason.BUSY,
          busy == null || busy.equals(task.group)
              ? "running without yielding"
              : "it resumed a thread of job " + busy.name + ", which does not yield");
    }
    Wakeup wakeup = task.wakeups;
    if (wakeup != null && wakeup.source != null) {
      return wakeup.source.describe();
    }
    if (wakeup != null && wakeup.due == Frames.NEVER) {
      return new Waiting(Reason.SLEEP, "a wait that never ends");
    }
    // Due within this frame or the next counts as asleep, unless something is in the way.
    LuaThread blocker = blockerOf(task.group, running);
    if (wakeup != null && (wakeup.due > now || (wakeup.due >= 0 && blocker == null))) {
      double left = Math.max(0, Math.round((wakeup.due - now) / 1e6) / 1e3);
      return new Waiting(Reason.SLEEP, NumberFormatter.format(left) + " s left");
    }
    if (wakeup != null) {
      TaskGroup inTheWay = blocker == null ? null : Task.of(blocker).group;
      return new Waiting(
          Reason.QUEUED,
          inTheWay == null
              ? "ready to run"
              : "ready, but job " + inTheWay.name + " does not yield");
    }
    return new Waiting(Reason.YIELD, "coroutine.yield(), and no wake-up is scheduled");
  }

  static LuaThread innermostOf(LuaThread thread, @Nullable LuaThread running) {
    LuaThread innermost =
        thread.status() == Status.NORMAL ? blockerOf(Task.of(thread).group, running) : null;
    return innermost != null ? innermost : thread;
  }

  static @Nullable LuaThread busyThreadOf(TaskGroup group, @Nullable LuaThread running) {
    LuaThread thread = blockerOf(group, running);
    while (thread != null && !group.equals(Task.of(thread).group)) {
      thread = thread.resumer();
    }
    return thread;
  }

  private static @Nullable LuaThread blockerOf(
      @Nullable TaskGroup group, @Nullable LuaThread running) {
    Preemption.Turn turn = group == null ? null : group.setAside;
    return turn != null && turn.paused != null ? turn.paused : running;
  }
}
