package warden.server.journal;

import org.jspecify.annotations.Nullable;
import warden.server.jobs.JobState;
import warden.server.jobs.Outcome;
import warden.server.jobs.Receipt;

/**
 * What the journal knows of a job.
 *
 * @param state running only if another server, which is still up, has not recorded its end
 * @param onOtherServer whether its server is another that is up, where its threads may live on
 */
public record RecalledJob(
    Receipt receipt,
    @Nullable String name,
    JobState state,
    @Nullable Outcome outcome,
    @Nullable String cancelReason,
    boolean onOtherServer) {}
