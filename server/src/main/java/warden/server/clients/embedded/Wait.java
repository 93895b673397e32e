package warden.server.clients.embedded;

import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import warden.server.clients.RunReport;

/** A caller's wait on a job. */
final class Wait {
  /** What the caller waits for, and what then becomes of the job. */
  enum Until {
    MAIN_ENDS,
    /** The job is cancelled if the deadline comes first. */
    MAIN_ENDS_OR_KILL,
    /** The job is cancelled in any case. */
    MAIN_ENDS_THEN_KILL,
    /** Until no thread or timer is pending. The job is cancelled in any case. */
    NOTHING_PENDS
  }

  /** Stands for no deadline, and is far from overflowing. */
  private static final long A_CENTURY = TimeUnit.DAYS.toNanos(36_500);

  private static final AtomicLong LAST_SERIAL = new AtomicLong();

  final HostedJob hosted;
  final Until until;
  final long deadline;
  private final long serial = LAST_SERIAL.incrementAndGet();
  private final CompletableFuture<RunReport> report = new CompletableFuture<>();

  Wait(HostedJob hosted, Until until, OptionalLong deadline) {
    this.hosted = hosted;
    this.until = until;
    this.deadline = deadline.orElse(System.nanoTime() + A_CENTURY);
  }

  CompletableFuture<RunReport> report() {
    return report;
  }

  static int byDeadline(Wait a, Wait b) {
    return a.deadline != b.deadline
        ? Long.signum(a.deadline - b.deadline)
        : Long.compare(a.serial, b.serial);
  }
}
