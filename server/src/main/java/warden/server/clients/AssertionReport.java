package warden.server.clients;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import warden.server.jobs.EncodedValue;
import warden.server.jobs.Job;
import warden.server.jobs.Outcome;
import warden.server.jobs.SafeText;
import warden.server.jobs.Stuck;

/**
 * The last round of evaluation: one result for each assertion, in order.
 *
 * @param stuck where an expression was at the deadline, if one did not end
 */
public record AssertionReport(List<Result> results, @Nullable Stuck stuck) {
  /** {@code actual} is null if its expression did not give a value; {@code error} then says why. */
  public record Result(
      boolean passed,
      @Nullable EncodedValue actual,
      @Nullable EncodedValue expected,
      @Nullable SafeText error) {}

  /** Of {@code count} assertions, the first of which have been {@code found} when the wait ends. */
  public static AssertionReport of(List<Result> found, int count, Job job, RunReport ended) {
    List<Result> all = new ArrayList<>(found.subList(0, Math.min(count, found.size())));
    String missing =
        ended.stuck() != null
            ? "it did not end in time"
            : "its job was stopped: " + job.cancelReason();
    if (job.outcome() instanceof Outcome.Failed failed) {
      missing = failed.error().text();
    }
    missing = ended.started() ? missing : "not evaluated: the client was busy";
    while (all.size() < count) {
      all.add(new Result(false, null, null, SafeText.plain(missing)));
      missing = "not evaluated";
    }
    return new AssertionReport(all, ended.stuck());
  }
}
