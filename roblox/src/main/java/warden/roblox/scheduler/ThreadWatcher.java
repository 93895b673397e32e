package warden.roblox.scheduler;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Host;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.LuaThread.Outcome;

/** Follows the VM from thread to thread, to keep ownership and accounts right. */
final class ThreadWatcher implements Host {
  private final Scheduler scheduler;
  private final Ownership ownership;
  private final Preemption preemption;
  private final Supervisor supervisor;

  ThreadWatcher(Scheduler scheduler, Supervisor supervisor) {
    this.scheduler = scheduler;
    this.ownership = scheduler.ownership;
    this.preemption = scheduler.preemption;
    this.supervisor = supervisor;
  }

  @Override
  public void onCreate(LuaThread thread, LuaThread creator) {
    thread.setHostData(new Task(Task.of(creator).identity));
  }

  @Override
  public void onResume(LuaThread thread, @Nullable LuaThread resumer) {
    Task task = Task.of(thread);
    TaskGroup claimant =
        resumer == null || task.keepsGroup ? task.group : Task.of(resumer).beneficiary();
    task.keepsGroup = false;
    TaskGroup group = claimant == null ? task.group : ownership.claim(thread, claimant);
    preemption.switchTo(group, resumer);
    if (group != null && thread.equals(group.main) && thread.frameAt(0) == null) {
      group.listener.onStart();
    }
  }

  @Override
  public void onStop(LuaThread thread, Outcome outcome) {
    Task task = Task.of(thread);
    TaskGroup group = task.group;
    boolean reportsErrors = task.reportsErrors;
    task.reportsErrors = false;
    boolean mainEnds = group != null && outcome != Outcome.YIELDED && thread.equals(group.main);
    if (outcome != Outcome.YIELDED) {
      if (group != null && mainEnds) {
        group.main = null;
        group.listener.onMainEnding(thread);
      } else if (group != null && outcome == Outcome.FAILED && reportsErrors) {
        scheduler.console.error(group, thread.transferred(), thread);
      }
      ownership.bury(task);
    } else if (task.wakeups == null) {
      ownership.park(thread);
    }
    LuaThread running = scheduler.vm.running();
    preemption.switchTo(running == null ? null : Task.of(running).group, running);
    if (group != null) {
      ownership.settleIfEmpty(group);
      if (mainEnds) {
        group.listener.onMainEnded();
      }
    }
  }

  @Override
  public boolean isHeld(LuaThread thread) {
    TaskGroup group = Task.of(thread).group;
    return group != null && group.setAside != null;
  }

  @Override
  public void resumeLater(LuaThread thread, @Nullable Object[] arguments) {
    Objects.requireNonNull(Task.of(thread).group).postponed.addLast(new Wakeup(thread, arguments));
    Task.of(thread).strong = thread;
  }

  @Override
  public void onSafePoint(LuaThread running) {
    supervisor.serveUrgentWork(preemption.busyNanos());
    TaskGroup group = Task.of(running).group;
    if (group == null || scheduler.tasks.errands.superviseIfRunning(running)) {
      return;
    }
    if (preemption.isPastMaxBusy()) {
      scheduler.evict(group, TaskGroup.Limit.BUSY_TIME);
    } else {
      preemption.pauseIfDue(running);
    }
  }
}
