package warden.roblox.scheduler;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaThread;

/** A main thread, and all the threads, timers and connections that come from it. */
public final class TaskGroup {
  /** Hears what happens to a group. */
  public interface Listener {
    void onPrint(LuaString line);

    void onWarning(LuaString line);

    /** An error that no script received. {@code thread} is null if no thread died of it. */
    void onChildError(@Nullable Object error, @Nullable LuaThread thread);

    /** The main thread is about to run for the first time. */
    default void onStart() {}

    /** The main thread has returned, failed or been closed, and is still in the group. */
    void onMainEnding(LuaThread main);

    /** The main thread has left the group; {@link #onEmpty} came first, if it was the last. */
    default void onMainEnded() {}

    /** The group has run past its budget. */
    default void onSetAside() {}

    /** The group is about to be cancelled for having passed a limit, at about {@code where}. */
    void onEviction(Limit limit, @Nullable LuaThread where);

    /** No thread or connection remains. */
    default void onEmpty() {}
  }

  /** What a group can be cancelled for. */
  public enum Limit {
    MEMORY,
    THREADS,
    BUSY_TIME
  }

  /** Something that keeps a group alive until it is disconnected. */
  public interface Connection {
    void disconnect();
  }

  final String name;
  final Listener listener;
  final TaskList tasks = new TaskList();
  final Set<Connection> connections = new LinkedHashSet<>(0);
  final Budget budget = new Budget();

  /** Wake-ups that fell due while the group was set aside. */
  final Deque<Wakeup> postponed = new ArrayDeque<>(0);

  /** The names of groups that were set aside while this one ran for a waiting caller. */
  final Set<String> overtaken = new LinkedHashSet<>(0);

  @Nullable LuaThread main;

  /** Its turn in spare time, while it is set aside. */
  Preemption.@Nullable Turn setAside;

  /** Whether threads can be lent to it; true from its making until it is cancelled. */
  boolean resident;

  int memoryErrors;

  TaskGroup(String name, Listener listener) {
    this.name = name;
    this.listener = listener;
  }

  public String name() {
    return name;
  }

  public Listener listener() {
    return listener;
  }

  public int threadCount() {
    return tasks.size();
  }

  public int connectionCount() {
    return connections.size();
  }

  public boolean isSetAside() {
    return setAside != null;
  }

  /** The names of other groups that were set aside while this one ran with no budget. */
  public List<String> overtaken() {
    return List.copyOf(overtaken);
  }

  /** The main thread, until it ends. */
  public @Nullable LuaThread main() {
    return main;
  }

  /** Up to {@code limit} of its threads, oldest first. */
  public List<LuaThread> threads(int limit) {
    List<LuaThread> threads = new ArrayList<>();
    for (Task task = tasks.first(); task != null && threads.size() < limit; task = task.next) {
      LuaThread thread = task.thread();
      if (thread != null) {
        threads.add(thread);
      }
    }
    return threads;
  }

  public @Nullable LuaThread oldestThread() {
    List<LuaThread> first = threads(1);
    return first.isEmpty() ? null : first.getFirst();
  }

  /** Whether any of its threads waits for a signal, or the like. */
  public boolean awaitsEvent() {
    for (Task task = tasks.first(); task != null; task = task.next) {
      if (task.wakeups != null && task.wakeups.source != null) {
        return true;
      }
    }
    return false;
  }
}
