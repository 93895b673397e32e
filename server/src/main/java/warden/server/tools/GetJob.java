package warden.server.tools;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import warden.server.clients.Activity;
import warden.server.clients.Client;
import warden.server.jobs.Job;
import warden.server.jobs.JobState;
import warden.server.journal.RecalledJob;

/** Shows one job, after waiting for it if asked to. */
final class GetJob implements Tool {
  /** A client says what a job has within milliseconds, unless the whole JVM is struggling. */
  private static final long INSPECTION_MILLIS = 400;

  /** A job that was only just sent is shown once its client has started it, if that is soon. */
  private static final long ADMISSION_MILLIS = 100;

  /** Between two looks at the journal of another server. */
  private static final long POLL_NANOS = 250_000_000;

  private static final Parameter<Double> WAIT_SEC =
      Parameter.withDefault(
          "waitSec",
          new ValueType.Clamped(0, 59),
          0.0,
          "Wait up to this long (59 at most) for its main thread to end.");
  private static final Parameter<Integer> CURSOR =
      Parameter.optional(
          "cursor",
          ValueType.Whole.OFFSET,
          "First output line to give: pass the last `nextCursor`.");
  private static final Parameter<Integer> RESULT_OFFSET =
      Parameter.withDefault(
          "resultOffset",
          ValueType.Whole.OFFSET,
          0,
          "Reads on in a cut result or error: pass `nextResultOffset`.");
  private static final Parameter<Integer> LINE_OFFSET =
      Parameter.withDefault(
          "lineOffset",
          ValueType.Whole.OFFSET,
          0,
          "Reads on in a cut output line, the one at `cursor`.");

  private static final ToolSpec SPEC =
      new ToolSpec(
          "get-job",
          "Read a job's state, result and output",
          """
          Read a job: use it after run-deferred, after a timeout, and for the rest of a cut reply. \
          `state` (queued, running, completed, failed, cancelled, lost) follows its main thread, \
          with `result` or `error` once that ends. `live` says whether any of its `threads` or \
          `connections` remain, `waits` where they are, and `childErrors` how many failed (their \
          errors are in `output`). Pass waitSec rather than polling, and `nextCursor` as cursor \
          to get only new output. Stop a live job with cancel-job. Jobs from before a restart \
          come from the journal, without output.""",
          Traits.OBSERVES.producing("job-status"),
          List.of(JobLookup.JOB_ID, WAIT_SEC, CURSOR, RESULT_OFFSET, LINE_OFFSET),
          Map.of("jobId", JobLookup.EXAMPLE_ID, "waitSec", 5));

  private final JobLookup lookup;
  private final ToolLimits limits;

  GetJob(JobLookup lookup, ToolLimits limits) {
    this.lookup = lookup;
    this.limits = limits;
  }

  @Override
  public ToolSpec spec() {
    return SPEC;
  }

  @Override
  public CompletableFuture<Reply> call(Arguments arguments, Call call) {
    String jobId = arguments.get(JobLookup.JOB_ID);
    int resultOffset = arguments.get(RESULT_OFFSET);
    Integer cursor = arguments.find(CURSOR);
    Long from = cursor != null ? Long.valueOf(cursor) : resultOffset > 0 ? null : Long.valueOf(0);
    JobReply reply =
        new JobReply(limits.replyBytes(), resultOffset, from, arguments.get(LINE_OFFSET));
    double seconds = arguments.get(WAIT_SEC);
    long deadline = limits.deadline(call, seconds);
    if (seconds > 0) {
      call.setWait(new Call.Wait("Waiting for job " + Excerpt.of(jobId, 100), seconds));
    }
    Job job = lookup.find(jobId);
    if (job == null) {
      return recall(jobId, deadline, call).thenApply(reply::of);
    }
    return await(job, deadline, call)
        .thenCompose(_ -> job.whenRecorded())
        .thenCompose(_ -> inspect(job))
        .thenApply(activity -> reply.of(job, activity.orElse(null)));
  }

  private CompletableFuture<Boolean> await(Job job, long deadline, Call call) {
    long nanos = deadline - System.nanoTime();
    if (job.state().hasEnded() || nanos <= 0) {
      return job.admitted().copy().completeOnTimeout(false, ADMISSION_MILLIS, MILLISECONDS);
    }
    CompletableFuture<Boolean> wait =
        new CompletableFuture<Boolean>().completeOnTimeout(false, nanos, NANOSECONDS);
    call.onCancel(() -> wait.complete(false));
    CompletableFuture<Boolean> over = job.endedOr(wait);
    Client client = lookup.clientOf(job);
    if (client == null) {
      return over;
    }
    Runnable stopWatching = client.watch(job);
    return over.whenComplete((_, _) -> stopWatching.run());
  }

  private CompletableFuture<Optional<Activity>> inspect(Job job) {
    Client client = lookup.clientOf(job);
    if (client == null) {
      return CompletableFuture.completedFuture(Optional.of(Activity.NONE));
    }
    return client
        .inspect(job)
        .thenApply(Optional::of)
        .completeOnTimeout(Optional.empty(), INSPECTION_MILLIS, MILLISECONDS);
  }

  private CompletableFuture<RecalledJob> recall(String jobId, long deadline, Call call) {
    return lookup
        .recall(jobId)
        .thenCompose(
            job -> {
              long nanos = Math.min(deadline - System.nanoTime(), POLL_NANOS);
              if (job.state() != JobState.RUNNING || nanos <= 0 || call.isCancelled()) {
                return CompletableFuture.completedFuture(job);
              }
              return new CompletableFuture<Boolean>()
                  .completeOnTimeout(true, nanos, NANOSECONDS)
                  .thenCompose(_ -> recall(jobId, deadline, call));
            });
  }
}
