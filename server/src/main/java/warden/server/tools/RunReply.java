package warden.server.tools;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import warden.server.clients.RunReport;
import warden.server.jobs.Job;
import warden.server.jobs.Outcome;
import warden.server.jobs.Stuck;

/**
 * The reply to a wait on a job, within a size. The result or error and the output each get half of
 * the room, and what the other does not need.
 */
public final class RunReply {
  /** Every key, number, id and hint: all but the texts that are measured. */
  private static final int FIXED_BYTES = 768;

  private static final int LISTED_JOBS = 20;

  private final Map<String, Object> fields = new LinkedHashMap<>();
  private long room;

  private RunReply(long replyBytes) {
    room = replyBytes - FIXED_BYTES;
  }

  /**
   * Renders a report.
   *
   * @param killedOnTimeout whether a timeout stopped the job
   */
  public static Reply of(
      Job job, RunReport report, boolean killedOnTimeout, long elapsedNanos, int replyBytes) {
    RunReply reply = new RunReply(replyBytes);
    Stuck stuck = report.stuck();
    Outcome outcome = stuck == null ? job.outcome() : null;
    OutputExcerpt output = new OutputExcerpt(job.output().from(0));

    reply.fields.put("completed", outcome != null);
    reply.fields.put("timedOut", stuck != null);
    reply.fields.put("elapsedMs", elapsedNanos / 1_000_000);
    reply.addPreempted(job, report.preemptedJobs());
    long share = reply.room - output.size(reply.room / 2);
    if (stuck != null) {
      reply.addTimeout(stuck, report.started(), killedOnTimeout, share);
      // A script's main thread can fail while its other threads go on to the deadline.
      if (killedOnTimeout && job.outcome() instanceof Outcome.Failed failed) {
        reply.fields.put("error", reply.take(failed.error().text(), share / 4));
      }
    } else if (outcome != null) {
      reply.room -= OutcomeFields.add(reply.fields, outcome, share);
    } else {
      reply.addCancellation(job, share);
    }
    output.addTo(reply.fields, reply.room);
    if (job.childErrors() > 0) {
      reply.fields.put("childErrors", job.childErrors());
    }
    reply.fields.put("jobId", job.id());
    return new Reply(reply.fields, stuck == null && !(outcome instanceof Outcome.Returned));
  }

  private void addPreempted(Job job, List<String> others) {
    if (job.wasPreempted()) {
      fields.put("preempted", true);
    }
    if (!others.isEmpty()) {
      List<String> listed = others.subList(0, Math.min(others.size(), LISTED_JOBS));
      fields.put("preemptedJobs", listed);
      room -= Json.size(String.join("\",", listed));
      if (listed.size() < others.size()) {
        fields.put("preemptedJobCount", others.size());
      }
    }
  }

  private void addTimeout(Stuck stuck, boolean started, boolean killed, long share) {
    Map<String, Object> where = new LinkedHashMap<>();
    where.put("reason", ValueType.nameOf(stuck.reason()));
    where.put("line", stuck.line());
    where.put("traceback", take(stuck.traceback(), share / 2));
    where.put("detail", take(stuck.detail(), share / 4));
    fields.put("stuck", where);
    if (!started) {
      fields.put("started", false);
      fields.put("hint", "Nothing ran and the job was withdrawn, so it is safe to send it again.");
    } else if (killed) {
      fields.put("killed", true);
    } else {
      fields.put("hint", "The job is still running: get-job waits for it, cancel-job stops it.");
    }
  }

  private void addCancellation(Job job, long share) {
    String reason = Objects.requireNonNullElse(job.cancelReason(), "its client went away");
    fields.put("cancelled", true);
    fields.put("error", take("The job was stopped: " + reason, share));
  }

  private String take(String text, long share) {
    String kept = Excerpt.of(text, share);
    room -= Json.size(kept);
    return kept;
  }
}
