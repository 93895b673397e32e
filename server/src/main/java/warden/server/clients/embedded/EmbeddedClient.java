package warden.server.clients.embedded;

import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import warden.luau.runtime.HeapPool;
import warden.server.clients.Activity;
import warden.server.clients.Assertion;
import warden.server.clients.AssertionReport;
import warden.server.clients.Client;
import warden.server.clients.DeferMode;
import warden.server.clients.RunReport;
import warden.server.clients.Snippet;
import warden.server.jobs.Job;

/** A Luau VM on a thread of its own, isolated from every other client. */
public final class EmbeddedClient implements Client {
  private final String id;
  private final EmbeddedOptions options;
  private final ClientLoop loop;

  /** Starts the client's thread. The clients of one JVM must share {@code memory}. */
  public EmbeddedClient(String id, EmbeddedOptions options, HeapPool memory) {
    this.id = id;
    this.options = options;
    this.loop = new ClientLoop("client " + id, options, memory);
    loop.start();
  }

  public EmbeddedOptions options() {
    return options;
  }

  @Override
  public String id() {
    return id;
  }

  @Override
  public String kind() {
    return "embedded";
  }

  @Override
  public int defaultThreadContext() {
    return options.threadContext();
  }

  @Override
  public CompletableFuture<RunReport> run(
      Job job, Snippet snippet, long deadline, boolean killOnTimeout) {
    Wait.Until until = killOnTimeout ? Wait.Until.MAIN_ENDS_OR_KILL : Wait.Until.MAIN_ENDS;
    return await(new HostedJob(job, snippet), until, OptionalLong.of(deadline));
  }

  @Override
  public void defer(Job job, Snippet snippet, DeferMode mode, double delaySeconds) {
    HostedJob hosted = new HostedJob(job, snippet);
    hosted.startAs(mode, delaySeconds);
    loop.post(jobs -> jobs.accept(hosted));
  }

  /**
   * Runs a job with no budget until none of its threads or timers is pending, and then ends it. A
   * main thread that nothing can wake fails, with an error that says where it waits.
   *
   * @param deadline a {@link System#nanoTime}, at which the job is cancelled
   */
  public CompletableFuture<RunReport> runToEnd(Job job, Snippet snippet, OptionalLong deadline) {
    return await(new HostedJob(job, snippet), Wait.Until.NOTHING_PENDS, deadline);
  }

  @Override
  public CompletableFuture<AssertionReport> check(
      Job job, List<Assertion> assertions, long retryUntil, long deadline) {
    AssertionRun run = new AssertionRun(assertions, retryUntil);
    return await(
            new HostedJob(job, "", run::mainFunction),
            Wait.Until.MAIN_ENDS_THEN_KILL,
            OptionalLong.of(deadline))
        .thenApply(report -> run.report(job, report));
  }

  @Override
  public CompletableFuture<Activity> inspect(Job job) {
    return job.isLive()
        ? loop.ask(jobs -> jobs.inspect(job))
        : CompletableFuture.completedFuture(Activity.NONE);
  }

  @Override
  public Runnable watch(Job job) {
    loop.countWatchers(1);
    AtomicBoolean ended = new AtomicBoolean();
    return () -> loop.countWatchers(ended.getAndSet(true) ? 0 : -1);
  }

  @Override
  public CompletableFuture<Activity> cancel(Job job, String reason) {
    return loop.ask(jobs -> jobs.cancel(job, reason));
  }

  @Override
  public CompletableFuture<Integer> reset() {
    return loop.ask(jobs -> jobs.reset("its client was reset"));
  }

  @Override
  public void close() {
    loop.close();
  }

  private CompletableFuture<RunReport> await(
      HostedJob hosted, Wait.Until until, OptionalLong deadline) {
    Wait wait = hosted.awaited(until, deadline);
    loop.deadlines().add(wait);
    loop.post(jobs -> jobs.accept(hosted));
    return wait.report();
  }
}
