package warden.roblox.scheduler;

import java.util.Collections;
import java.util.Comparator;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaError;

/** When memory or threads run out, makes the group that has the most pay, and not a bystander. */
final class Quotas implements Heap.Landlord {
  /** Each refusal costs a full collection, so a group that keeps catching them is stopped. */
  private static final int MOST_MEMORY_ERRORS = 4;

  private final Scheduler scheduler;
  private final int maxThreads;

  Quotas(Scheduler scheduler, int maxThreads) {
    this.scheduler = scheduler;
    this.maxThreads = maxThreads;
  }

  /** The group's name: the group itself would be kept alive by whatever it left behind. */
  @Override
  public @Nullable Object tenant() {
    TaskGroup running = scheduler.running();
    return running == null ? null : running.name;
  }

  @Override
  public boolean evict(long wanted) {
    TaskGroup running = Objects.requireNonNull(scheduler.running());
    Map<Object, Long> holdings = scheduler.vm.heap().bytesByTenant();
    holdings.merge(running.name, wanted, Long::sum);
    Object heaviest = Collections.max(holdings.entrySet(), Map.Entry.comparingByValue()).getKey();
    TaskGroup culprit = scheduler.ownership.find(heaviest);
    if (culprit != null && !culprit.equals(running)) {
      scheduler.evict(culprit, TaskGroup.Limit.MEMORY);
      return true;
    }
    if (++running.memoryErrors > MOST_MEMORY_ERRORS) {
      scheduler.evict(running, TaskGroup.Limit.MEMORY);
    }
    return false;
  }

  /** Makes room for one more thread of {@code owner}, or raises an error in the running one. */
  void admitThread(TaskGroup owner) {
    if (scheduler.ownership.threadCount() < maxThreads || scheduler.running() == null) {
      return;
    }
    TaskGroup culprit =
        Collections.max(
            scheduler.ownership.groups(), Comparator.comparingInt(TaskGroup::threadCount));
    if (culprit.equals(owner) || culprit.equals(scheduler.running())) {
      throw LuaError.runtime("too many threads (the limit is " + maxThreads + ")");
    }
    scheduler.evict(culprit, TaskGroup.Limit.THREADS);
  }
}
