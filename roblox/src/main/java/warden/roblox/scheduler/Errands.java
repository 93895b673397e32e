package warden.roblox.scheduler;

import org.jspecify.annotations.Nullable;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.LuaThread.Outcome;
import warden.luau.runtime.Results;
import warden.luau.runtime.Vm;

/** Runs a little Luau code for the host's own purposes, and gives up on it if it takes long. */
final class Errands {
  private static final long LIMIT_NANOS = 50_000_000;

  private final Vm vm;
  private final Supervisor supervisor;
  private @Nullable LuaThread errand;
  private long deadline;

  Errands(Vm vm, Supervisor supervisor) {
    this.vm = vm;
    this.supervisor = supervisor;
  }

  /** The first result of a new thread, or null if it does not return in time. */
  @Nullable Object run(LuaThread thread, @Nullable Object[] arguments) {
    if (errand != null) {
      thread.close();
      return null;
    }
    errand = thread;
    deadline = System.nanoTime() + LIMIT_NANOS;
    supervisor.interruptBy(deadline);
    Outcome outcome = thread.resume(null, arguments);
    errand = null;
    // The budget of whatever was running was not watched meanwhile.
    vm.interrupt();
    Object result = outcome == Outcome.RETURNED ? Results.first(thread.transferred()) : null;
    thread.close();
    return result;
  }

  /** At a safe point: whether an errand is running, which is never set aside. */
  boolean superviseIfRunning(LuaThread innermost) {
    if (errand != null && System.nanoTime() - deadline >= 0) {
      for (LuaThread thread = innermost; thread != null; thread = thread.resumer()) {
        thread.close();
      }
    } else if (errand != null) {
      supervisor.interruptBy(deadline);
    }
    return errand != null;
  }
}
