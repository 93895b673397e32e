package warden.roblox.scheduler;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.SequencedSet;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.LuaThread;

/** Meters the time that groups run, and sets aside those that run past their budget. */
final class Preemption {
  /** Some groups' place in the queue for spare time. */
  static final class Turn {
    final List<TaskGroup> groups;

    /** The innermost of the paused threads, or null if the groups only wait for a new budget. */
    final @Nullable LuaThread paused;

    final long busyNanos;

    Turn(List<TaskGroup> groups, @Nullable LuaThread paused, long busyNanos) {
      this.groups = groups;
      this.paused = paused;
      this.busyNanos = busyNanos;
    }
  }

  private static final long SLICE_NANOS = 10_000_000;
  private static final long SHORTEST_SLICE_NANOS = 1_000_000;

  /** Lets code that was about to yield anyway get there. */
  private static final long GRACE_NANOS = 2_000_000;

  /**
   * Once this many groups in one backlog have been set aside, the rest of it gets a short budget
   * while a caller waits. Otherwise a hundred hogs would hold the caller up for a hundred budgets.
   */
  private static final int HOGS_WITH_FULL_BUDGET = 2;

  private static final long SHORT_BUDGET_NANOS = 5_000_000;

  private static final int MOST_OVERTAKEN = 20;

  private final Supervisor supervisor;
  private final long budgetNanos;
  private final long maxBusyNanos;
  private final SequencedSet<Turn> queue = new LinkedHashSet<>();
  private @Nullable TaskGroup running;
  private long runningSince;
  private long frame;

  /** How long the present resumption has run, in earlier slices too. */
  private long busyNanos;

  private int hogsInBacklog;
  private boolean inSlice;
  private long sliceEnd;

  Preemption(Supervisor supervisor, SchedulerLimits limits) {
    this.supervisor = supervisor;
    this.budgetNanos = limits.budget().toNanos();
    this.maxBusyNanos = limits.maxBusy() == null ? Long.MAX_VALUE : limits.maxBusy().toNanos();
  }

  @Nullable TaskGroup running() {
    return running;
  }

  boolean hasQueue() {
    return !queue.isEmpty();
  }

  void renewBudgets() {
    frame++;
  }

  /** Nothing else is ready to run. */
  void endBacklog() {
    hogsInBacklog = 0;
  }

  /** Starts charging {@code group}, or nobody. {@code nest} is a thread that it runs in or on. */
  void switchTo(@Nullable TaskGroup group, @Nullable LuaThread nest) {
    if (Objects.equals(group, running)) {
      return;
    }
    long now = settle();
    if (running == null && !inSlice) {
      busyNanos = 0;
    }
    running = group;
    if (group != null) {
      long left = inSlice ? sliceEnd - now : remaining(group);
      // Each switch to a spent group would wake the watchdog, for a pause that cannot come.
      interruptWithin(now, left <= 0 && isAtomic(nest) ? Long.MAX_VALUE : left);
      if (group.budget.lifted && !queue.isEmpty()) {
        noteOvertaken(group);
      }
    }
  }

  /** Brings the running group's account up to date, and returns the time. */
  long settle() {
    long now = System.nanoTime();
    if (running != null) {
      running.budget.charge(frame, now - runningSince);
      busyNanos += now - runningSince;
    }
    runningSince = now;
    return now;
  }

  /** The caller has stopped waiting, which ends the budget of code that is running. */
  void endWait(TaskGroup group, @Nullable LuaThread innermost) {
    long now = settle();
    group.budget.lifted = false;
    List<TaskGroup> nest = groupsIn(innermost);
    if (nest.contains(group)) {
      nest.getFirst().budget.setUsed(frame, budgetNanos - GRACE_NANOS);
      interruptWithin(now, GRACE_NANOS);
    }
  }

  /** Whether the group must not start a resumption now. If so, it is in the queue. */
  boolean holds(TaskGroup group) {
    if (group.setAside == null && remaining(group) <= 0) {
      enqueue(new Turn(List.of(group), null, 0));
    }
    return group.setAside != null;
  }

  long busyNanos() {
    settle();
    return busyNanos;
  }

  boolean isPastMaxBusy() {
    return busyNanos() >= maxBusyNanos;
  }

  /** At a safe point: pauses the nest of threads around {@code innermost}, if its time is up. */
  void pauseIfDue(LuaThread innermost) {
    long now = settle();
    List<TaskGroup> groups = groupsIn(innermost);
    long left = remaining(groups.getFirst());
    if (isAtomic(innermost)) {
      left = Long.MAX_VALUE;
    } else if (inSlice) {
      left = supervisor.hasCodeWaiting() ? 0 : sliceEnd - now;
    }
    if (left > 0) {
      interruptWithin(now, left);
      return;
    }
    hogsInBacklog += inSlice ? 0 : 1;
    Turn turn = new Turn(groups, innermost, busyNanos);
    enqueue(turn);
    for (TaskGroup group : groups) {
      group.listener.onSetAside();
    }
    innermost.pause();
    // Still queued only if the JVM could not suspend the stack.
    dequeue(turn);
  }

  /** Gives the first in the queue its turn, of at most {@code nanos}, and returns its groups. */
  List<TaskGroup> runTurn(long nanos) {
    Turn turn = queue.getFirst();
    dequeue(turn);
    if (turn.paused != null) {
      inSlice = true;
      sliceEnd = System.nanoTime() + Math.clamp(nanos, SHORTEST_SLICE_NANOS, SLICE_NANOS);
      busyNanos = turn.busyNanos;
      supervisor.interruptBy(sliceEnd);
      switchTo(Task.of(turn.paused).group, turn.paused);
      turn.paused.unpauseNest();
      switchTo(null, null);
      inSlice = false;
    }
    return turn.groups;
  }

  /** After a cancellation: drops the group's turn, if nothing in it is left to run. */
  void dropIfDead(TaskGroup group) {
    Turn turn = group.setAside;
    if (turn != null && groupsIn(turn.paused).isEmpty()) {
      dequeue(turn);
      if (turn.paused != null) {
        turn.paused.discardNest();
      }
    }
  }

  /** The groups of a thread and of those that wait for it. Cancelled threads have none. */
  static List<TaskGroup> groupsIn(@Nullable LuaThread innermost) {
    List<TaskGroup> groups = new ArrayList<>(1);
    for (LuaThread thread = innermost; thread != null; thread = thread.resumer()) {
      TaskGroup group = Task.of(thread).group;
      if (group != null && !groups.contains(group)) {
        groups.add(group);
      }
    }
    return groups;
  }

  /** A group that a caller waits on stays atomic, whoever else is in its nest. */
  private static boolean isAtomic(@Nullable LuaThread innermost) {
    for (LuaThread thread = innermost; thread != null; thread = thread.resumer()) {
      TaskGroup group = Task.of(thread).group;
      if (group != null && group.budget.lifted) {
        return true;
      }
    }
    return false;
  }

  private long remaining(TaskGroup group) {
    if (group.budget.lifted) {
      return Long.MAX_VALUE;
    }
    boolean crowded = hogsInBacklog >= HOGS_WITH_FULL_BUDGET && supervisor.hasCallerWaiting();
    return (crowded ? SHORT_BUDGET_NANOS : budgetNanos) - group.budget.used(frame);
  }

  private void interruptWithin(long now, long nanos) {
    long soonest =
        Math.min(nanos, maxBusyNanos == Long.MAX_VALUE ? nanos : maxBusyNanos - busyNanos);
    if (soonest != Long.MAX_VALUE) {
      supervisor.interruptBy(now + soonest);
    }
  }

  private void noteOvertaken(TaskGroup group) {
    for (Turn turn : queue) {
      for (TaskGroup other : turn.groups) {
        if (group.overtaken.size() == MOST_OVERTAKEN) {
          return;
        }
        if (turn.paused != null && !other.tasks.isEmpty()) {
          group.overtaken.add(other.name);
        }
      }
    }
  }

  private void enqueue(Turn turn) {
    queue.addLast(turn);
    for (TaskGroup group : turn.groups) {
      group.setAside = turn;
    }
  }

  private void dequeue(Turn turn) {
    if (queue.remove(turn)) {
      for (TaskGroup group : turn.groups) {
        group.setAside = null;
      }
    }
  }
}
