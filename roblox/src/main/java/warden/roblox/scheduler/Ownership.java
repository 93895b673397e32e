package warden.roblox.scheduler;

import java.lang.ref.ReferenceQueue;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.LuaThread;

/** Keeps track of which group each thread and connection belongs to. */
final class Ownership {
  private final Map<String, TaskGroup> groups = new LinkedHashMap<>();
  private final ReferenceQueue<LuaThread> collected = new ReferenceQueue<>();
  private int threadCount;

  Collection<TaskGroup> groups() {
    return groups.values();
  }

  @Nullable TaskGroup find(Object name) {
    return groups.get(name);
  }

  int threadCount() {
    return threadCount;
  }

  /** Lists a group that has something in it. A resident one can be empty, and fill again. */
  void add(TaskGroup group) {
    if (group.tasks.size() + group.connections.size() == 1) {
      groups.put(group.name, group);
    }
  }

  /** Puts a thread in {@code group}, unless it is pinned to its own, and returns its group. */
  TaskGroup claim(LuaThread thread, TaskGroup group) {
    Task task = Task.of(thread);
    task.strong = thread;
    TaskGroup owner = task.group;
    if (owner != null && (task.pinned || owner.equals(group))) {
      return owner;
    }
    leave(task);
    task.group = group;
    group.tasks.add(task);
    add(group);
    threadCount++;
    if (owner != null) {
      settleIfEmpty(owner);
    }
    return group;
  }

  /** A thread has yielded with no wake-up coming, so only a script can resume it. */
  void park(LuaThread thread) {
    Task task = Task.of(thread);
    if (task.pinned || task.onDeath != null) {
      task.parked = task.parked != null ? task.parked : new Task.Parked(thread, task, collected);
    } else {
      leave(task);
    }
    task.strong = null;
  }

  /** A thread has died. */
  void bury(Task task) {
    while (task.wakeups != null) {
      task.wakeups.retire();
    }
    leave(task);
    task.strong = null;
    task.parked = null;
    Runnable onDeath = task.onDeath;
    task.onDeath = null;
    if (onDeath != null) {
      onDeath.run();
    }
  }

  /** Forgets parked threads that have been collected. */
  void sweep() {
    while (collected.poll() instanceof Task.Parked parked) {
      TaskGroup group = parked.task.group;
      if (group != null) {
        bury(parked.task);
        settleIfEmpty(group);
      }
    }
  }

  void settleIfEmpty(TaskGroup group) {
    if (group.tasks.isEmpty() && group.connections.isEmpty() && groups.remove(group.name) != null) {
      group.postponed.clear();
      group.listener.onEmpty();
    }
  }

  private void leave(Task task) {
    if (task.group != null) {
      task.group.tasks.remove(task);
      task.group = null;
      threadCount--;
    }
  }
}
