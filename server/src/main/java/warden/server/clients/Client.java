package warden.server.clients;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import warden.server.jobs.Job;

/**
 * A place where Luau runs. Every method may be called from any thread and returns at once. Futures
 * complete on the client's own thread, so what follows them must be brief.
 */
public interface Client extends AutoCloseable {
  String id();

  /** {@code embedded}, {@code studio} or {@code lune}. */
  String kind();

  /** The thread identity of a job that names none. */
  int defaultThreadContext();

  /**
   * The snippet in the form that the methods below take. Unlike them, this costs as much as {@link
   * Snippet#compile}, and can fail like it.
   */
  default Snippet prepare(Snippet snippet) {
    return snippet;
  }

  /**
   * Runs a job, and reports when its main thread has ended or the deadline has passed.
   *
   * @param deadline a {@link System#nanoTime}
   */
  CompletableFuture<RunReport> run(Job job, Snippet snippet, long deadline, boolean killOnTimeout);

  /** Schedules a job; {@code delaySeconds} counts in mode {@link DeferMode#DELAY} alone. */
  void defer(Job job, Snippet snippet, DeferMode mode, double delaySeconds);

  /**
   * Evaluates assertions each frame until all hold together or {@code retryUntil} has passed. The
   * job, with all that it started, ends with the report.
   *
   * @param deadline a {@link System#nanoTime} by which the report comes whatever the code does
   */
  CompletableFuture<AssertionReport> check(
      Job job, List<Assertion> assertions, long retryUntil, long deadline);

  /** What remains of a job just now. */
  CompletableFuture<Activity> inspect(Job job);

  /**
   * Says that a caller waits for a job until it runs the result, so that a virtual clock hurries.
   */
  Runnable watch(Job job);

  /** Stops all that a job owns. Gives what it found, so nothing when it is repeated. */
  CompletableFuture<Activity> cancel(Job job, String reason);

  /** Cancels every job and clears all state. Gives the number of jobs that were live. */
  CompletableFuture<Integer> reset();

  /** Cancels every job, and stops for good. Jobs that come later are cancelled too. */
  @Override
  void close();
}
