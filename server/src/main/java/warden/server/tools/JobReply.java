package warden.server.tools;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import warden.server.clients.Activity;
import warden.server.jobs.Job;
import warden.server.jobs.JobState;
import warden.server.jobs.Outcome;
import warden.server.journal.RecalledJob;

/**
 * The reply of get-job, for one page of the result and one of the output.
 *
 * @param cursor null for no output, so that a later page of a result has all the room
 */
record JobReply(int replyBytes, int resultOffset, @Nullable Long cursor, int lineOffset) {
  /** The keys and numbers of one entry of {@code waits}. */
  private static final int WAIT_BYTES = 100;

  /** With less room than this for each, fewer places are listed. */
  private static final int SHORTEST_WAIT = 500;

  private static final int LABEL_BYTES = 200;

  /** {@code activity} is null if the client did not say in time. */
  Reply of(Job job, @Nullable Activity activity) {
    // Read first, so that a job that is shown as ended is shown with all that came before.
    JobState state = job.state();
    boolean live = job.isLive();
    Outcome outcome = state.hasEnded() ? job.outcome() : null;
    OutputPage output = cursor == null ? null : new OutputPage(job.output(), cursor, lineOffset);

    Fields fields = new Fields(replyBytes, job.receipt());
    addHeading(fields, job.id(), job.origin().name(), state, job.cancelReason());
    fields.put("live", live);
    if (activity != null || !live) {
      addActivity(fields, live && activity != null ? activity : Activity.NONE);
    }
    fields.put("cpuMs", millis(job.cpuNanos()));
    fields.put("childErrors", job.childErrors());
    fields.putIncidents(job);
    if (outcome != null) {
      long forOutput = output == null ? 0 : output.size(fields.room() / 2);
      fields.putOutcome(outcome, resultOffset, fields.room() - forOutput);
    }
    if (output != null) {
      output.addTo(fields);
    }
    return fields.reply(false);
  }

  Reply of(RecalledJob job) {
    Fields fields = new Fields(replyBytes, job.receipt());
    addHeading(fields, job.receipt().jobId(), job.name(), job.state(), job.cancelReason());
    if (!job.onOtherServer()) {
      fields.put("live", false);
    }
    fields.put("fromJournal", true);
    fields.put(
        "hint",
        switch (job.state()) {
          case LOST ->
              "It was cut off before its end was recorded, so any part of it may have run.";
          case RUNNING -> "It belongs to another server, which has not recorded its end.";
          default -> "Only the journal has it, which keeps no output.";
        });
    Outcome outcome = job.outcome();
    if (outcome != null) {
      fields.putOutcome(outcome, resultOffset, fields.room());
    }
    return fields.reply(false);
  }

  /** To a tenth. */
  static double millis(long nanos) {
    return Math.round(nanos / 1e5) / 10.0;
  }

  private static void addHeading(
      Fields fields,
      String jobId,
      @Nullable String name,
      JobState state,
      @Nullable String cancelReason) {
    fields.put("jobId", jobId);
    if (name != null) {
      fields.put("name", fields.take(name, LABEL_BYTES));
    }
    fields.put("state", ValueType.nameOf(state));
    if (cancelReason != null) {
      fields.put("cancelReason", fields.take(cancelReason, LABEL_BYTES));
    }
  }

  private static void addActivity(Fields fields, Activity activity) {
    fields.put("threads", activity.threads());
    fields.put("connections", activity.connections());
    if (activity.waits().isEmpty()) {
      return;
    }
    long room = fields.room() / 3;
    int listed = Math.clamp(room / SHORTEST_WAIT, 1, activity.waits().size());
    List<Object> waits = new ArrayList<>();
    for (Activity.Threads threads : activity.waits().subList(0, listed)) {
      fields.reserve(WAIT_BYTES);
      Map<String, Object> where = fields.describe(threads.where(), room / listed - WAIT_BYTES);
      where.put("count", threads.count());
      if (threads.main()) {
        where.put("main", true);
      }
      waits.add(where);
    }
    fields.put("waits", waits);
  }
}
