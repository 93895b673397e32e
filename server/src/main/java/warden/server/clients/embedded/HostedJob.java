package warden.server.clients.embedded;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Closure;
import warden.luau.runtime.LuaFunction;
import warden.luau.runtime.LuaTable;
import warden.roblox.Sandbox;
import warden.roblox.project.Project;
import warden.roblox.scheduler.Scheduler;
import warden.roblox.scheduler.TaskGroup;
import warden.server.clients.Activity;
import warden.server.clients.DeferMode;
import warden.server.clients.RunReport;
import warden.server.clients.Snippet;
import warden.server.jobs.Job;
import warden.server.jobs.Outcome;
import warden.server.jobs.OutputLine;
import warden.server.jobs.SafeText;
import warden.server.jobs.Stuck;

/** A job on an embedded client, from its arrival until nothing of it remains. */
final class HostedJob {
  private enum Claim {
    NONE,
    STARTED,
    WITHDRAWN
  }

  final Job job;

  private final String sourceName;
  private final long arrival = System.nanoTime();

  /** The client's thread and the watchdog's may race to start the job and to withdraw it. */
  private final AtomicReference<Claim> claim = new AtomicReference<>(Claim.NONE);

  private @Nullable Function<Sandbox, LuaFunction> loader;
  private DeferMode mode = DeferMode.SPAWN;
  private double delaySeconds;
  private @Nullable Wait wait;
  private volatile @Nullable Running running;

  HostedJob(Job job, Snippet snippet) {
    this(job, snippet.name(), sandbox -> load(sandbox, snippet));
  }

  HostedJob(Job job, String sourceName, Function<Sandbox, LuaFunction> loader) {
    this.job = job;
    this.sourceName = sourceName;
    this.loader = loader;
  }

  void startAs(DeferMode newMode, double seconds) {
    mode = newMode;
    delaySeconds = seconds;
  }

  Wait awaited(Wait.Until until, OptionalLong deadline) {
    wait = new Wait(this, until, deadline);
    return wait;
  }

  boolean isAwaitedUntil(Wait.Until until) {
    return wait != null && wait.until == until;
  }

  boolean tryWithdraw() {
    return claim.compareAndExchange(Claim.NONE, Claim.WITHDRAWN) != Claim.STARTED;
  }

  void start(HostedJobs host) {
    job.markAdmitted();
    if (!claim.compareAndSet(Claim.NONE, Claim.STARTED)) {
      return;
    }
    Sandbox sandbox = host.sandbox();
    Scheduler scheduler = sandbox.scheduler();
    catchUpWithProject(sandbox);
    LuaFunction main = Objects.requireNonNull(loader).apply(sandbox);
    loader = null;
    LuaTable globals = main instanceof Closure closure ? closure.globals() : sandbox.newGlobals();
    JobRecorder recorder =
        new JobRecorder(
            job, scheduler, host.serveDeadlines, () -> onMainEnd(host), () -> settle(host));
    TaskGroup group =
        scheduler.newGroup(job.id(), main, globals, job.origin().threadContext(), recorder);
    running = new Running(scheduler, group, sourceName);
    if (wait != null) {
      scheduler.liftBudget(group);
    }
    switch (mode) {
      case SPAWN -> scheduler.spawn(group);
      case DEFER -> scheduler.defer(group);
      case DELAY -> scheduler.delay(group, delaySeconds - (System.nanoTime() - arrival) / 1e9);
    }
  }

  /** The caller's deadline has come. */
  void expire(HostedJobs host, RunReport report) {
    Wait expired = wait;
    wait = null;
    if (expired == null) {
      return;
    }
    if (!report.started()) {
      cancel(host, "it had not started by its deadline, and was withdrawn");
    } else if (expired.until != Wait.Until.MAIN_ENDS) {
      cancel(host, "it passed its deadline");
    } else {
      Objects.requireNonNull(running).restoreBudget();
    }
    expired.report().complete(report);
  }

  void cancel(HostedJobs host, String reason) {
    tryWithdraw();
    job.markCancelled(reason);
    stop(host);
  }

  boolean endIfNothingPends(HostedJobs host) {
    Running current = Objects.requireNonNull(running);
    if (current.hasAnythingPending()) {
      return false;
    }
    if (!job.state().hasEnded()) {
      Stuck where = current.stuck();
      String error =
          sourceName
              + ":"
              + where.line()
              + ": nothing can ever wake the main thread ("
              + where.detail()
              + ")";
      job.finish(new Outcome.Failed(SafeText.plain(error), where.traceback()));
    }
    stop(host);
    return true;
  }

  Stuck stuck() {
    Running current = running;
    return current == null ? new Stuck(Stuck.Reason.BUSY, 0, "", "being loaded") : current.stuck();
  }

  RunReport report(@Nullable Stuck stuck) {
    Running current = running;
    return new RunReport(
        stuck, claim.get() == Claim.STARTED, current == null ? List.of() : current.overtaken());
  }

  Activity activity(HostedJobs host) {
    Running current = running;
    if (current == null) {
      return new Activity(1, 0, List.of(new Activity.Threads(host.queued(), 1, true)));
    }
    job.setCpuNanos(current.cpuNanos());
    return current.activity();
  }

  private static LuaFunction load(Sandbox sandbox, Snippet snippet) {
    Closure main = sandbox.load(snippet.chunk(), snippet.name());
    return snippet.file() == null ? main : sandbox.asFile(main, snippet.file());
  }

  private void catchUpWithProject(Sandbox sandbox) {
    Project.News news = sandbox.refreshProject();
    job.setReloaded(news.reloaded());
    for (String warning : news.warnings()) {
      job.output().write(OutputLine.Level.WARN, warning.getBytes(StandardCharsets.UTF_8));
    }
  }

  private void stop(HostedJobs host) {
    Running current = running;
    if (current != null) {
      current.cancel();
    }
    settle(host);
  }

  /** The outcome is recorded, and the main thread is no longer counted. */
  private void onMainEnd(HostedJobs host) {
    Running current = Objects.requireNonNull(running);
    job.setCpuNanos(current.cpuNanos());
    if (isAwaitedUntil(Wait.Until.MAIN_ENDS_THEN_KILL)) {
      stop(host);
    } else if (wait != null && wait.until != Wait.Until.NOTHING_PENDS && job.isLive()) {
      current.restoreBudget();
      answer(host);
    }
  }

  private void settle(HostedJobs host) {
    Running current = running;
    if (current != null) {
      job.setCpuNanos(current.cpuNanos());
    }
    host.forget(this);
    job.markSettled();
    answer(host);
  }

  private void answer(HostedJobs host) {
    Wait ended = wait;
    wait = null;
    if (ended != null) {
      host.deadlines.remove(ended);
      ended.report().complete(report(null));
    }
  }
}
