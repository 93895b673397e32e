package warden.roblox.scheduler;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Frame;
import warden.luau.runtime.Host;
import warden.luau.runtime.LuaError;
import warden.luau.runtime.LuaFunction;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.LuaThread.Outcome;
import warden.luau.runtime.LuaThread.Status;
import warden.luau.runtime.Results;

/** Starts, parks and wakes threads. This is the side of the scheduler that libraries use. */
public final class Tasks {
  /** Whose a piece of code is, and the identity that it runs at. */
  public record Owner(TaskGroup group, int identity, LuaTable globals) {}

  private static final double SHORTEST_LEGACY_WAIT = 0.029;

  final Errands errands;
  private final Scheduler scheduler;
  private final Ownership ownership;
  private final Quotas quotas;

  Tasks(Scheduler scheduler, Quotas quotas, Supervisor supervisor) {
    this.scheduler = scheduler;
    this.ownership = scheduler.ownership;
    this.quotas = quotas;
    this.errands = new Errands(scheduler.vm, supervisor);
  }

  public Events events() {
    return scheduler.events;
  }

  public Console console() {
    return scheduler.console;
  }

  /** The owner of what a running thread starts. */
  public Owner ownerOf(LuaThread thread) {
    return new Owner(beneficiaryOf(thread), Task.of(thread).identity, thread.globals());
  }

  /**
   * Gives what a running thread starts from now on to {@code group}, or with null to its own again.
   *
   * @return the group that it was lent to before
   */
  public @Nullable TaskGroup lend(LuaThread thread, @Nullable TaskGroup group) {
    Task task = Task.of(thread);
    TaskGroup before = task.lentTo;
    task.lentTo = group;
    return before;
  }

  /**
   * Sets what runs when a thread dies in any way; it must run no Luau code.
   *
   * @return the action that it replaces
   */
  public @Nullable Runnable onDeath(LuaThread thread, @Nullable Runnable action) {
    Task task = Task.of(thread);
    Runnable before = task.onDeath;
    task.onDeath = action;
    return before;
  }

  /** The group of a running thread. */
  public static TaskGroup groupOf(LuaThread thread) {
    TaskGroup group = Task.of(thread).group;
    if (group == null) {
      // It was cancelled inside this very call, and stops at its next safe point.
      throw LuaError.runtime("the thread was cancelled");
    }
    return group;
  }

  public int identityOf(LuaThread thread) {
    return Task.of(thread).identity;
  }

  /** A thread that stays {@code owner}'s. The caller must go on to run or schedule it. */
  public LuaThread newThread(LuaFunction body, Owner owner) {
    quotas.admitThread(owner.group);
    return newPinnedThread(body, owner.globals, owner.identity, owner.group);
  }

  /** Resumes {@code thread} at once, or as soon as its group is no longer set aside. */
  public void spawn(LuaThread from, LuaThread thread, @Nullable Object[] arguments) {
    if (!claim(from, thread)) {
      return;
    }
    Host host = scheduler.vm.host();
    if (host.isHeld(thread)) {
      host.resumeLater(thread, arguments);
    } else if (thread.status() != Status.SUSPENDED) {
      throw LuaError.runtime("cannot spawn non-suspended coroutine");
    } else if (!thread.fitsOn(from)) {
      thread.close();
      throw LuaError.runtime("C stack overflow");
    } else {
      resumeNow(from, thread, arguments);
    }
  }

  /** Resumes {@code thread} at the end of the current resumption cycle. */
  public void defer(LuaThread from, LuaThread thread, @Nullable Object[] arguments) {
    if (!claim(from, thread)) {
      return;
    }
    Cause cause = Cause.extend(scheduler.cause, null);
    if (cause != null) {
      Wakeup wakeup = new Wakeup(thread, arguments);
      wakeup.cause = cause;
      scheduler.deferred.addLast(wakeup);
      return;
    }
    report(
        groupOf(from),
        "Maximum re-entrancy depth (" + Cause.MAX_DEPTH + ") exceeded calling task.defer");
    if (thread.status() == Status.SUSPENDED && Task.of(thread).wakeups == null) {
      thread.close();
    }
  }

  /** Resumes {@code thread} in the first frame after {@code seconds}. */
  public void delay(
      LuaThread from, LuaThread thread, double seconds, @Nullable Object[] arguments) {
    if (claim(from, thread)) {
      scheduler.frames.schedule(new Wakeup(thread, arguments), seconds, false);
    }
  }

  /** Like {@link #delay}, by the rules of the old {@code wait}, {@code delay} and {@code spawn}. */
  public void delayLegacy(LuaThread thread, double seconds) {
    Wakeup wakeup = new Wakeup(thread, Results.NONE);
    wakeup.payload = Wakeup.Payload.ELAPSED_AND_UPTIME;
    scheduler.frames.schedule(
        wakeup, seconds > SHORTEST_LEGACY_WAIT ? seconds : SHORTEST_LEGACY_WAIT, true);
  }

  /** Wakes the running thread, which must yield next, in the first frame after {@code seconds}. */
  public void wakeAfter(LuaThread thread, double seconds) {
    thread.checkYieldable();
    Wakeup wakeup = new Wakeup(thread, Results.NONE);
    wakeup.payload = Wakeup.Payload.ELAPSED;
    scheduler.frames.schedule(wakeup, seconds, false);
  }

  /** Closes a thread, as {@code task.cancel} does. One that was set aside can be closed too. */
  public void cancel(LuaThread thread) {
    boolean active = thread.status() == Status.RUNNING || thread.status() == Status.NORMAL;
    if (active && !scheduler.vm.host().isHeld(thread)) {
      throw LuaError.runtime("cannot cancel a thread that is running");
    }
    thread.close();
  }

  public void addConnection(TaskGroup group, TaskGroup.Connection connection) {
    group.connections.add(connection);
    ownership.add(group);
  }

  /** How many connections all groups have. */
  public int connectionCount() {
    return ownership.groups().stream().mapToInt(TaskGroup::connectionCount).sum();
  }

  public void removeConnection(TaskGroup group, TaskGroup.Connection connection) {
    group.connections.remove(connection);
    ownership.settleIfEmpty(group);
  }

  /**
   * Calls {@code function} on behalf of a thread that has just ended, for at most a moment.
   *
   * @return its first result, or null if it fails, yields or takes too long
   */
  public @Nullable Object callBriefly(LuaThread ended, LuaFunction function, Object argument) {
    try {
      return errands.run(newThread(function, ownerOf(ended)), Results.of(argument));
    } catch (LuaError pastLimit) {
      return null;
    }
  }

  static void resumeNow(LuaThread from, LuaThread thread, @Nullable Object[] arguments) {
    Task.of(thread).reportsErrors = true;
    thread.resume(from, arguments);
    thread.takeTransferred();
  }

  private static TaskGroup beneficiaryOf(LuaThread thread) {
    TaskGroup own = groupOf(thread);
    return Objects.requireNonNullElse(Task.of(thread).beneficiary(), own);
  }

  LuaThread newPinnedThread(LuaFunction body, LuaTable globals, int identity, TaskGroup group) {
    LuaThread thread = new LuaThread(scheduler.vm, body, globals);
    Task task = new Task(identity);
    task.pinned = true;
    thread.setHostData(task);
    ownership.claim(thread, group);
    return thread;
  }

  /** Takes a thread for the group of {@code from}, and says whether it can still run. */
  private boolean claim(LuaThread from, LuaThread thread) {
    if (thread.status() == Status.DEAD) {
      // Waking a cancelled thread is no fault of the waker's.
      if (thread.outcome() != Outcome.CLOSED) {
        Frame caller = from.frameAt(1);
        report(
            groupOf(from),
            (caller == null ? "" : caller.position()) + "cannot resume dead coroutine");
      }
      return false;
    }
    TaskGroup group = beneficiaryOf(from);
    if (Task.of(thread).group == null) {
      quotas.admitThread(group);
    }
    if (thread.status() == Status.SUSPENDED && !scheduler.vm.host().isHeld(thread)) {
      ownership.claim(thread, group);
    }
    return true;
  }

  private void report(TaskGroup group, String problem) {
    scheduler.console.error(group, LuaString.latin1(problem), null);
  }
}
