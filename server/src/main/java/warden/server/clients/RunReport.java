package warden.server.clients;

import java.util.List;
import org.jspecify.annotations.Nullable;
import warden.server.jobs.Stuck;

/**
 * The end of a wait on a job. The result, error and output are in the job itself.
 *
 * @param stuck where the job was at the deadline, or null if it ended (or was cancelled) before
 * @param started false if it was withdrawn before any of it ran
 * @param preemptedJobs the ids of other jobs that were set aside while this one ran
 */
public record RunReport(@Nullable Stuck stuck, boolean started, List<String> preemptedJobs) {}
