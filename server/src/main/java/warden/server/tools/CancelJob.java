package warden.server.tools;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import warden.server.clients.Activity;
import warden.server.clients.Client;
import warden.server.jobs.Job;
import warden.server.jobs.JobState;
import warden.server.journal.RecalledJob;

/** Stops all that a job owns. */
final class CancelJob implements Tool {
  private static final ToolSpec SPEC =
      new ToolSpec(
          "cancel-job",
          "Stop a job",
          """
          Stop a job and all that it started: threads, timers and connections, also after its \
          main thread has returned, and even in `while true do end`. Other jobs go on, and what \
          it already changed stays changed (reset-client clears that). `cancelled` is false if \
          nothing was left to stop, so it is safe to repeat. get-job still has its output.""",
          Traits.controls(ToolSpec.Effect.SETS, "stopped-job", "get-job"),
          List.of(JobLookup.JOB_ID),
          Map.of("jobId", JobLookup.EXAMPLE_ID));

  private final JobLookup lookup;

  CancelJob(JobLookup lookup) {
    this.lookup = lookup;
  }

  @Override
  public ToolSpec spec() {
    return SPEC;
  }

  @Override
  public CompletableFuture<Reply> call(Arguments arguments, Call call) {
    String jobId = arguments.get(JobLookup.JOB_ID);
    Job job = lookup.find(jobId);
    if (job == null) {
      return lookup.recall(jobId).thenApply(CancelJob::replyFromJournal);
    }
    Client client = lookup.clientOf(job);
    CompletableFuture<Activity> stopping =
        client == null || !job.isLive()
            ? CompletableFuture.completedFuture(Activity.NONE)
            : client.cancel(
                job, call.isByUser() ? "the user cancelled it" : "cancel-job was called");
    return stopping.thenCompose(
        found -> job.whenRecorded().thenApply(_ -> reply(jobId, job.state(), found)));
  }

  private static Reply replyFromJournal(RecalledJob job) {
    String jobId = job.receipt().jobId();
    if (job.onOtherServer()) {
      throw new Refusal(
          "Job %s belongs to another server that is still up, and only that one can stop it."
              .formatted(jobId));
    }
    return reply(jobId, job.state(), Activity.NONE);
  }

  private static Reply reply(String jobId, JobState state, Activity stopped) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("jobId", jobId);
    fields.put("cancelled", stopped.threads() + stopped.connections() > 0);
    fields.put("state", ValueType.nameOf(state));
    fields.put("live", false);
    fields.put("stoppedThreads", stopped.threads());
    fields.put("stoppedConnections", stopped.connections());
    return new Reply(fields, false);
  }
}
