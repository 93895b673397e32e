package warden.roblox.scheduler;

import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.LuaFunction;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.LuaThread.Status;
import warden.luau.runtime.Results;

/** Parks threads until something happens, and runs them and handlers when it does. */
public final class Events {
  private final Scheduler scheduler;
  private boolean immediate;

  Events(Scheduler scheduler) {
    this.scheduler = scheduler;
  }

  public void setImmediate(boolean atOnce) {
    immediate = atOnce;
  }

  /** Whether any thread is still to run in this resumption cycle. */
  public boolean hasDeferred() {
    return !scheduler.deferred.isEmpty();
  }

  /** Whether what is running comes, directly or not, from a deferred handler of {@code event}. */
  public boolean isHandling(Object event) {
    for (Cause link = scheduler.cause; link != null; link = link.earlier()) {
      if (event.equals(link.event())) {
        return true;
      }
    }
    return false;
  }

  /** Defers all that {@code firing} wakes, so that it is safe where no Luau code may run. */
  public void deferring(Runnable firing) {
    boolean before = immediate;
    immediate = false;
    try {
      firing.run();
    } finally {
      immediate = before;
    }
  }

  /** A wake-up for the running thread, which must yield next, and which {@link #wake} resumes. */
  public Wakeup expect(LuaThread thread, Wakeup.Source source) {
    thread.checkYieldable();
    Wakeup wakeup = new Wakeup(thread, Results.NONE);
    wakeup.source = source;
    return wakeup;
  }

  /** Resumes the thread with no values, unless it has been woken within {@code seconds}. */
  public void setTimeout(Wakeup wakeup, double seconds) {
    scheduler.frames.schedule(wakeup, seconds, false);
  }

  /** Voids a wake-up, in case a script resumed its thread first. */
  public void withdraw(Wakeup wakeup) {
    if (!wakeup.spent) {
      wakeup.retire();
    }
  }

  /**
   * Whether {@code event} may fire now. If not, that is reported as an error of the firing group.
   */
  public boolean admit(Object event, Supplier<String> name) {
    TaskGroup running = scheduler.running();
    if (running == null || Cause.extend(scheduler.cause, event) != null) {
      return true;
    }
    scheduler.console.error(
        running,
        LuaString.latin1("Maximum event re-entrancy depth exceeded for " + name.get()),
        null);
    return false;
  }

  /** Resumes a thread that waits for {@code event}, which has fired. */
  public void wake(Wakeup wakeup, Object event, @Nullable Object[] arguments) {
    if (prepare(wakeup, arguments)) {
      dispatch(wakeup, event);
    }
  }

  /** Like {@link #wake}, but never at once, so that it is safe anywhere. */
  public void wakeLater(Wakeup wakeup, @Nullable Object[] arguments) {
    if (prepare(wakeup, arguments)) {
      scheduler.deferred.addLast(wakeup);
    }
  }

  /**
   * Runs a handler of {@code event}. If it is deferred, it runs only if it is still wanted then.
   */
  public void handle(
      LuaFunction handler,
      Tasks.Owner owner,
      Object event,
      @Nullable Object[] arguments,
      BooleanSupplier stillWanted) {
    Wakeup wakeup = new Wakeup(scheduler.tasks.newThread(handler, owner), arguments);
    wakeup.stillWanted = stillWanted;
    dispatch(wakeup, event);
  }

  private static boolean prepare(Wakeup wakeup, @Nullable Object[] arguments) {
    if (wakeup.spent) {
      return false;
    }
    wakeup.leaveTimers();
    wakeup.source = null;
    wakeup.arguments = arguments;
    return true;
  }

  private void dispatch(Wakeup wakeup, Object event) {
    LuaThread from = scheduler.vm.running();
    LuaThread thread = wakeup.thread;
    if (immediate
        && from != null
        && thread.status() == Status.SUSPENDED
        && !scheduler.vm.host().isHeld(thread)
        && thread.fitsOn(from)) {
      wakeup.retire();
      Task.of(thread).keepsGroup = true;
      Tasks.resumeNow(from, thread, wakeup.arguments);
    } else {
      wakeup.cause = Cause.extend(scheduler.cause, event);
      scheduler.deferred.addLast(wakeup);
    }
  }
}
