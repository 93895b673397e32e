package warden.roblox.scheduler;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.LuaThread;

/** What the scheduler keeps with a thread. */
final class Task {
  /** Lets a thread that nothing can wake be collected, and says afterwards whose it was. */
  static final class Parked extends WeakReference<LuaThread> {
    final Task task;

    Parked(LuaThread thread, Task task, ReferenceQueue<LuaThread> queue) {
      super(thread, queue);
      this.task = task;
    }
  }

  final int identity;

  /** Null for a coroutine that is neither running nor scheduled, and for a dead thread. */
  @Nullable TaskGroup group;

  /** Its neighbours in its group. */
  @Nullable Task previous;

  @Nullable Task next;

  /** Whether it stays in its group whoever wakes it. */
  boolean pinned;

  /** Whether it stays in its group for the next resumption, which an event makes. */
  boolean keepsGroup;

  /** The group that gets what it starts, if that is not its own. */
  @Nullable TaskGroup lentTo;

  @Nullable Runnable onDeath;

  /** Whether the scheduler, and not a script, made the current resumption. */
  boolean reportsErrors;

  /** The latest of its pending wake-ups, which are linked to each other. */
  @Nullable Wakeup wakeups;

  @Nullable LuaThread strong;
  @Nullable Parked parked;

  Task(int identity) {
    this.identity = identity;
  }

  static Task of(LuaThread thread) {
    return (Task) Objects.requireNonNull(thread.hostData());
  }

  /** The group that gets what it starts. */
  @Nullable TaskGroup beneficiary() {
    return lentTo != null && lentTo.resident ? lentTo : group;
  }

  /** Null if it was collected. */
  @Nullable LuaThread thread() {
    return strong != null || parked == null ? strong : parked.get();
  }
}
