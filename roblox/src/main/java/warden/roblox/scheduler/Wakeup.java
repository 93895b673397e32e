package warden.roblox.scheduler;

import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.Results;

/** One resumption that a thread has coming. */
public final class Wakeup {
  /** Something other than the clock that a thread can wait for. */
  public interface Source {
    /** What to tell a person about the wait. */
    Waiting describe();

    /** The wake-up is void, because its thread has died. */
    void forget(Wakeup wakeup);
  }

  /** What the thread is resumed with. */
  enum Payload {
    ARGUMENTS,
    ELAPSED,
    ELAPSED_AND_UPTIME
  }

  static final int BYTES = 130;

  final LuaThread thread;
  @Nullable Object[] arguments;
  Payload payload = Payload.ARGUMENTS;
  @Nullable Source source;
  @Nullable Cause cause;

  /** Asked just before the thread runs; if false, the thread is closed instead. */
  @Nullable BooleanSupplier stillWanted;

  /** The timers that it is in, if any. */
  @Nullable Set<Wakeup> timers;

  long since;
  long due = -1;
  long serial;
  boolean spent;

  private @Nullable Wakeup older;
  private @Nullable Wakeup newer;

  Wakeup(LuaThread thread, @Nullable Object[] arguments) {
    this.thread = thread;
    this.arguments = arguments;
    thread.heap().track(this, BYTES + (long) Heap.SLOT_BYTES * arguments.length);
    Task task = Task.of(thread);
    older = task.wakeups;
    if (older != null) {
      older.newer = this;
    }
    task.wakeups = this;
  }

  /**
   * Takes it off its thread, and out of whatever it waits in. A queue skips it when it comes up.
   */
  void retire() {
    spent = true;
    if (older != null) {
      older.newer = newer;
    }
    if (newer != null) {
      newer.older = older;
    } else {
      Task.of(thread).wakeups = older;
    }
    older = null;
    newer = null;
    leaveTimers();
    if (source != null) {
      source.forget(this);
    }
  }

  void leaveTimers() {
    if (timers != null) {
      timers.remove(this);
      timers = null;
    }
    due = -1;
  }

  @Nullable Object[] resumeValues(long now) {
    double elapsed = (now - since) / Clock.NANOS_PER_SECOND;
    return switch (payload) {
      case ARGUMENTS -> arguments;
      case ELAPSED -> Results.of(elapsed);
      case ELAPSED_AND_UPTIME -> Results.of(elapsed, now / Clock.NANOS_PER_SECOND);
    };
  }
}
