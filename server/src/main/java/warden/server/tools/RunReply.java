package warden.server.tools;

import java.util.Objects;
import warden.server.clients.RunReport;
import warden.server.jobs.Job;
import warden.server.jobs.JobState;
import warden.server.jobs.Outcome;
import warden.server.jobs.Stuck;

/**
 * The reply to a wait on a job, within a size. The result or error and the output each get half of
 * the room, and what the other does not need.
 */
public final class RunReply {
  private RunReply() {}

  /**
   * Renders a report.
   *
   * @param killedOnTimeout whether a timeout stopped the job
   */
  public static Reply of(
      Job job, RunReport report, boolean killedOnTimeout, long elapsedNanos, int replyBytes) {
    Fields fields = new Fields(replyBytes, job.receipt());
    Stuck stuck = report.stuck();
    Outcome outcome = stuck == null ? job.outcome() : null;
    OutputExcerpt output = new OutputExcerpt(job.output().from(0));

    fields.put("completed", outcome != null);
    fields.put("timedOut", stuck != null);
    fields.put("elapsedMs", elapsedNanos / 1_000_000);
    fields.putIncidents(job);
    fields.putNames("preemptedJobs", "preemptedJobCount", report.preemptedJobs());
    long share = fields.room() - output.size(fields.room() / 2);
    if (stuck != null) {
      fields.put("stuck", fields.describe(stuck, share));
      addFate(fields, report.started(), killedOnTimeout);
      // A script's main thread can end while its other threads go on to the deadline.
      if (killedOnTimeout && job.outcome() instanceof Outcome.Failed failed) {
        fields.put("error", fields.take(failed.error().text(), share / 4));
      } else if (killedOnTimeout && job.outcome() instanceof Outcome.Returned returned) {
        fields.putOutcome(returned, 0, share / 4);
      }
    } else if (outcome != null) {
      fields.putOutcome(outcome, 0, share);
    } else if (job.state() == JobState.LOST) {
      String error =
          "The job is lost: %s. Any part of it may have run.".formatted(job.cancelReason());
      fields.put("lost", true);
      fields.put("error", fields.take(error, share));
    } else {
      String reason = Objects.requireNonNullElse(job.cancelReason(), "its client went away");
      fields.put("cancelled", true);
      fields.put("error", fields.take("The job was stopped: " + reason, share));
    }
    output.addTo(fields);
    if (job.childErrors() > 0) {
      fields.put("childErrors", job.childErrors());
    }
    fields.put("jobId", job.id());
    return fields.reply(stuck == null && !(outcome instanceof Outcome.Returned));
  }

  private static void addFate(Fields fields, boolean started, boolean killed) {
    if (!started) {
      fields.put("started", false);
      fields.put("hint", "Nothing ran and the job was withdrawn, so it is safe to send it again.");
    } else if (killed) {
      fields.put("killed", true);
    } else {
      fields.put("hint", "The job is still running: get-job waits for it, cancel-job stops it.");
    }
  }
}
