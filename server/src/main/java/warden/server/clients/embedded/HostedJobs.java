package warden.server.clients.embedded;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.SequencedSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import warden.roblox.Sandbox;
import warden.roblox.scheduler.Scheduler;
import warden.roblox.scheduler.TaskGroup;
import warden.server.clients.Activity;
import warden.server.clients.RunReport;
import warden.server.jobs.Job;
import warden.server.jobs.Stuck;

/** The live jobs of one embedded client, and the sandbox that they run in. */
final class HostedJobs {
  private static final String CLIENT_CLOSED = "its client was closed";

  final Deadlines deadlines;

  /** For long work of the host's own, which must not make other jobs' timeouts late. */
  final Runnable serveDeadlines;

  private final Supplier<Sandbox> sandboxes;
  private final Map<Job, HostedJob> live = new HashMap<>();
  private final SequencedSet<HostedJob> unstarted = new LinkedHashSet<>();
  private final List<HostedJob> runningToEnd = new ArrayList<>();
  private volatile @Nullable Sandbox sandbox;
  private boolean closed;

  HostedJobs(Deadlines deadlines, Supplier<Sandbox> sandboxes, Runnable serveDeadlines) {
    this.deadlines = deadlines;
    this.sandboxes = sandboxes;
    this.serveDeadlines = serveDeadlines;
  }

  Sandbox sandbox() {
    Sandbox current = sandbox;
    if (current == null) {
      current = sandboxes.get();
      sandbox = current;
    }
    return current;
  }

  /** False once a reset has put an end to {@code scheduler}. */
  boolean uses(Scheduler scheduler) {
    Sandbox current = sandbox;
    return current != null && current.scheduler().equals(scheduler);
  }

  int waitingToStart() {
    return unstarted.size();
  }

  void accept(HostedJob hosted) {
    if (!hosted.job.isLive()) {
      return;
    }
    live.put(hosted.job, hosted);
    unstarted.addLast(hosted);
    if (closed) {
      hosted.cancel(this, CLIENT_CLOSED);
    }
  }

  void startNext() {
    HostedJob hosted = unstarted.removeFirst();
    if (hosted.isAwaitedUntil(Wait.Until.NOTHING_PENDS)) {
      runningToEnd.add(hosted);
    }
    hosted.start(this);
  }

  void forget(HostedJob hosted) {
    live.remove(hosted.job);
    unstarted.remove(hosted);
    runningToEnd.remove(hosted);
  }

  Activity inspect(Job job) {
    HostedJob hosted = live.get(job);
    return hosted == null ? Activity.NONE : hosted.activity(this);
  }

  Activity cancel(Job job, String reason) {
    Activity found = inspect(job);
    HostedJob hosted = live.get(job);
    if (hosted != null) {
      hosted.cancel(this, reason);
    }
    return found;
  }

  int reset(String reason) {
    List<HostedJob> all = List.copyOf(live.values());
    for (HostedJob hosted : all) {
      hosted.cancel(this, reason);
    }
    Sandbox old = sandbox;
    sandbox = null;
    if (old != null) {
      old.vm().heap().close();
    }
    return all.size();
  }

  void close() {
    closed = true;
    reset(CLIENT_CLOSED);
  }

  void expire(Wait wait) {
    wait.hosted.expire(this, reportTimeout(wait.hosted));
  }

  /** Where a job is at its deadline. It withdraws one that has not started. Any thread may ask. */
  RunReport reportTimeout(HostedJob hosted) {
    return hosted.tryWithdraw()
        ? new RunReport(queued(), false, List.of())
        : hosted.report(hosted.stuck());
  }

  /** When the client is idle: ends a job that is run to its end, if it has got there. */
  boolean endIfNothingPends() {
    for (HostedJob hosted : runningToEnd) {
      if (hosted.endIfNothingPends(this)) {
        return true;
      }
    }
    return false;
  }

  /** Why a job has not started. */
  Stuck queued() {
    Sandbox current = sandbox;
    TaskGroup running = current == null ? null : current.scheduler().running();
    String detail =
        running == null
            ? "the client had not got to it"
            : "job " + running.name() + " is running without yielding";
    return new Stuck(Stuck.Reason.QUEUED, 0, "", detail);
  }
}
