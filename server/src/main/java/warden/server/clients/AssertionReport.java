package warden.server.clients;

import java.util.List;
import org.jspecify.annotations.Nullable;
import warden.server.jobs.EncodedValue;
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
}
