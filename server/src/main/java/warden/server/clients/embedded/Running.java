package warden.server.clients.embedded;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaThread;
import warden.roblox.scheduler.Scheduler;
import warden.roblox.scheduler.TaskGroup;
import warden.roblox.scheduler.Waiting;
import warden.server.clients.Activity;
import warden.server.jobs.Stuck;

/** A started job's group of threads, seen in the server's terms. */
record Running(Scheduler scheduler, TaskGroup group, String sourceName) {
  private static final int MOST_THREADS_LOOKED_AT = 2000;
  private static final int MOST_PLACES = 10;

  private record Place(Stuck.Reason reason, String traceback, String signal) {}

  void cancel() {
    scheduler.cancel(group);
  }

  void restoreBudget() {
    scheduler.restoreBudget(group);
  }

  long cpuNanos() {
    return scheduler.cpuNanos(group);
  }

  List<String> overtaken() {
    return group.overtaken();
  }

  /** Connections alone do not count, unless a thread waits for what a handler might yet do. */
  boolean hasAnythingPending() {
    return scheduler.hasPendingThreads()
        || (scheduler.nanosUntilFrame() != Scheduler.NEVER
            && (group.main() != null || group.awaitsEvent()));
  }

  /** Where the job is: its thread that does not yield, or else its main or its oldest thread. */
  Stuck stuck() {
    LuaThread thread = scheduler.busyThreadOf(group);
    thread = thread != null ? thread : group.main();
    thread = thread != null ? thread : group.oldestThread();
    return thread == null
        ? new Stuck(Stuck.Reason.BUSY, 0, "", "its result is being encoded")
        : stuck(thread);
  }

  Activity activity() {
    Map<Place, Activity.Threads> places = new LinkedHashMap<>();
    for (LuaThread thread : group.threads(MOST_THREADS_LOOKED_AT)) {
      Stuck where = stuck(thread);
      Place place =
          new Place(
              where.reason(),
              where.traceback(),
              where.reason() == Stuck.Reason.SLEEP ? "" : where.detail());
      Activity.Threads known = places.get(place);
      if (known != null) {
        places.put(place, new Activity.Threads(known.where(), known.count() + 1, known.main()));
      } else if (places.size() < MOST_PLACES) {
        places.put(place, new Activity.Threads(where, 1, thread.equals(group.main())));
      }
    }
    return new Activity(group.threadCount(), group.connectionCount(), List.copyOf(places.values()));
  }

  private Stuck stuck(LuaThread thread) {
    Waiting waiting = scheduler.waitOf(thread);
    LuaThread innermost = scheduler.innermostOf(thread);
    return new Stuck(
        Stuck.Reason.valueOf(waiting.reason().name()),
        Tracebacks.lineIn(innermost, sourceName),
        Tracebacks.of(innermost),
        LuaString.latin1(waiting.detail()).toString());
  }
}
