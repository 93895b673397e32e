package warden.server.tools;

import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import warden.server.clients.Client;
import warden.server.clients.ClientRegistry;
import warden.server.jobs.Job;
import warden.server.jobs.JobRegistry;
import warden.server.journal.Journal;
import warden.server.journal.JournalFailure;
import warden.server.journal.RecalledJob;

/** Finds a job by its id, in memory or else in the journal. */
record JobLookup(JobRegistry jobs, Journal journal, ClientRegistry clients) {
  static final Parameter<String> JOB_ID =
      Parameter.required("jobId", new ValueType.Text(), "From a run's reply or list-jobs.");

  /** What the examples give for an id, which only a running server can have. */
  static final String EXAMPLE_ID = "<jobId from a run's reply>";

  @Nullable Job find(String jobId) {
    return jobs.find(jobId);
  }

  /** Null if it has been removed, which ends its jobs. */
  @Nullable Client clientOf(Job job) {
    return clients.find(job.origin().client());
  }

  /** Fails with a {@link Refusal} if the journal does not have it. */
  CompletableFuture<RecalledJob> recall(String jobId) {
    String quoted = Excerpt.quoted(jobId);
    return journal
        .recall(jobId)
        .handle(
            (found, failure) -> {
              if (failure == null) {
                return found.orElseThrow(
                    () ->
                        new Refusal(
                            ("Unknown job %s: neither memory nor the journal has it, so it is"
                                    + " mistyped or old. list-jobs has the recent ids.")
                                .formatted(quoted)));
              }
              if (failure.getCause() instanceof JournalFailure unreadable) {
                throw new Refusal(
                    "Job %s is not in memory, and its journal in $WARDEN_HOME cannot be read: %s."
                        .formatted(quoted, unreadable.reason()));
              }
              throw new IllegalStateException(failure);
            });
  }
}
