package warden.roblox.scheduler;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.LuaFunction;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.LuaThread.Outcome;
import warden.luau.runtime.LuaThread.Status;
import warden.luau.runtime.Results;
import warden.luau.runtime.Vm;

/** Decides which thread runs next. This is the side that the scheduler's owner uses. */
public final class Scheduler {
  /** From {@link #nanosUntilFrame}: no frame is coming. */
  public static final long NEVER = Frames.NEVER;

  final Vm vm;
  final Clock clock;
  final Frames frames;
  final Preemption preemption;
  final Ownership ownership = new Ownership();
  final Deque<Wakeup> deferred = new ArrayDeque<>();
  final Tasks tasks;
  final Events events = new Events(this);
  final Console console = new Console();

  /** What led to the resumption that is running. */
  @Nullable Cause cause;

  public Scheduler(Vm vm, Clock clock, SchedulerLimits limits, Supervisor supervisor) {
    this.vm = vm;
    this.clock = clock;
    this.frames = new Frames(clock);
    this.preemption = new Preemption(supervisor, limits);
    Quotas quotas = new Quotas(this, limits.maxThreads());
    this.tasks = new Tasks(this, quotas, supervisor);
    vm.setHost(new ThreadWatcher(this, supervisor));
    vm.heap().setLandlord(quotas);
  }

  public Clock clock() {
    return clock;
  }

  /** The side that libraries use. */
  public Tasks tasks() {
    return tasks;
  }

  public void addFrameEvent(FramePhase phase, FrameEvent event) {
    frames.addEvent(phase, event);
  }

  /** A group, under a name that no other has, whose main thread is ready but not scheduled. */
  public TaskGroup newGroup(
      String name, LuaFunction main, LuaTable globals, int identity, TaskGroup.Listener listener) {
    TaskGroup group = new TaskGroup(name, listener);
    group.main = tasks.newPinnedThread(main, globals, identity, group);
    return group;
  }

  /** A group with no main thread, which lasts until it is cancelled. */
  public TaskGroup newResidentGroup(String name, TaskGroup.Listener listener) {
    TaskGroup group = new TaskGroup(name, listener);
    group.resident = true;
    return group;
  }

  /** Runs the main thread now, until it yields or is set aside. */
  public void spawn(TaskGroup group) {
    resumeFromTop(Objects.requireNonNull(group.main), Results.NONE, null);
  }

  /** Runs the main thread at the end of the current resumption cycle. */
  public void defer(TaskGroup group) {
    deferred.addLast(new Wakeup(Objects.requireNonNull(group.main), Results.NONE));
  }

  /** Runs the main thread in the first frame after {@code seconds}. */
  public void delay(TaskGroup group, double seconds) {
    frames.schedule(new Wakeup(Objects.requireNonNull(group.main), Results.NONE), seconds, false);
  }

  /** Lets a group run without a budget, while a caller waits on it. */
  public void liftBudget(TaskGroup group) {
    group.budget.lifted = true;
  }

  /** Ends {@link #liftBudget}. If the group is running, it is set aside in a moment. */
  public void restoreBudget(TaskGroup group) {
    preemption.endWait(group, vm.running());
  }

  /** The group whose code is running, if any is. */
  public @Nullable TaskGroup running() {
    return preemption.running();
  }

  public long cpuNanos(TaskGroup group) {
    if (group.equals(running())) {
      preemption.settle();
    }
    return group.budget.totalNanos;
  }

  /** Stops a group's threads, timers and connections. It can be called at a safe point. */
  public void cancel(TaskGroup group) {
    for (TaskGroup.Connection connection : List.copyOf(group.connections)) {
      connection.disconnect();
    }
    group.connections.clear();
    for (Task task : group.tasks.copy()) {
      LuaThread thread = task.thread();
      ownership.bury(task);
      if (thread != null) {
        thread.close();
      }
    }
    group.main = null;
    group.resident = false;
    preemption.dropIfDead(group);
    ownership.settleIfEmpty(group);
  }

  /**
   * Runs one resumption, if one is ready. It also returns false at the end of each frame, so that
   * frames that follow hard on each other leave a gap for other work.
   */
  public boolean step() {
    if (deferred.isEmpty() && !frames.isInFrame()) {
      ownership.sweep();
      preemption.renewBudgets();
      if (!frames.tryBeginFrame()) {
        return false;
      }
    }
    while (true) {
      // A phase's timers all run before what they defer.
      Wakeup next = frames.pollDue();
      next = next != null ? next : deferred.pollFirst();
      if (next != null) {
        run(next);
        return true;
      }
      frames.advance();
      if (!frames.isInFrame()) {
        preemption.renewBudgets();
        return false;
      }
    }
  }

  /** Gives a slice of time to a group that was set aside, if there is one. */
  public boolean stepInSpareTime() {
    preemption.endBacklog();
    if (!preemption.hasQueue()) {
      return false;
    }
    for (TaskGroup group : preemption.runTurn(nanosUntilFrame())) {
      if (group.setAside == null) {
        deferred.addAll(group.postponed);
        group.postponed.clear();
      }
    }
    // Spare time is not charged to the next frame.
    preemption.renewBudgets();
    return true;
  }

  /** How long until {@link #step} has a frame to run, or {@link #NEVER}. */
  public long nanosUntilFrame() {
    long next = frames.nextFrame();
    return next == NEVER ? NEVER : Math.max(0, next - clock.now());
  }

  /** Moves the clock to the next frame, if one is coming. */
  public boolean skipToNextFrame() {
    long next = frames.nextFrame();
    if (next != NEVER) {
      clock.skipTo(next);
    }
    return next != NEVER;
  }

  /** Whether a thread is ready, set aside or on a timer. */
  public boolean hasPendingThreads() {
    return !deferred.isEmpty() || frames.hasTimers() || preemption.hasQueue();
  }

  /** Why a live thread has not ended. */
  public Waiting waitOf(LuaThread thread) {
    return Whereabouts.of(thread, vm.running(), clock.now());
  }

  /** The group's thread that is running or was set aside, if it has one. */
  public @Nullable LuaThread busyThreadOf(TaskGroup group) {
    return Whereabouts.busyThreadOf(group, vm.running());
  }

  /** The thread that a busy thread waits for, through any others; otherwise the thread itself. */
  public LuaThread innermostOf(LuaThread thread) {
    return Whereabouts.innermostOf(thread, vm.running());
  }

  void evict(TaskGroup group, TaskGroup.Limit limit) {
    LuaThread busy = busyThreadOf(group);
    group.listener.onEviction(limit, busy != null ? busy : group.oldestThread());
    cancel(group);
  }

  private void run(Wakeup wakeup) {
    TaskGroup group = Task.of(wakeup.thread).group;
    if (wakeup.spent || group == null) {
      return;
    }
    if (preemption.holds(group)) {
      group.postponed.addLast(wakeup);
      return;
    }
    wakeup.retire();
    if (wakeup.stillWanted != null && !wakeup.stillWanted.getAsBoolean()) {
      wakeup.thread.close();
    } else if (wakeup.thread.status() == Status.SUSPENDED) {
      resumeFromTop(wakeup.thread, wakeup.resumeValues(clock.now()), wakeup.cause);
    }
  }

  private void resumeFromTop(LuaThread thread, @Nullable Object[] arguments, @Nullable Cause why) {
    cause = why;
    Task.of(thread).reportsErrors = true;
    if (thread.resume(null, arguments) != Outcome.PAUSED) {
      thread.takeTransferred();
    }
    preemption.switchTo(null, null);
    cause = null;
  }
}
