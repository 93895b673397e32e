package warden.roblox.scheduler;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The tasks of one group, oldest first. They are linked to each other, since a coroutine joins and
 * leaves at every resumption, and a set would be a tenth of the cost of that.
 */
final class TaskList {
  private @Nullable Task first;
  private @Nullable Task last;
  private int size;

  int size() {
    return size;
  }

  boolean isEmpty() {
    return size == 0;
  }

  /** The others follow through {@link Task#next}. */
  @Nullable Task first() {
    return first;
  }

  List<Task> copy() {
    List<Task> all = new ArrayList<>(size);
    for (Task task = first; task != null; task = task.next) {
      all.add(task);
    }
    return all;
  }

  void add(Task task) {
    task.previous = last;
    if (last == null) {
      first = task;
    } else {
      last.next = task;
    }
    last = task;
    size++;
  }

  void remove(Task task) {
    if (task.previous == null) {
      first = task.next;
    } else {
      task.previous.next = task.next;
    }
    if (task.next == null) {
      last = task.previous;
    } else {
      task.next.previous = task.previous;
    }
    task.previous = null;
    task.next = null;
    size--;
  }
}
