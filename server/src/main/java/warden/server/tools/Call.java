package warden.server.tools;

import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import warden.server.clients.Client;
import warden.server.jobs.Job;

/** One call in progress: what its tool and its transport tell each other besides the reply. */
public final class Call {
  /** What a call waits for, and for how long at most. */
  public record Wait(String description, double seconds) {}

  private final Session session;
  private final boolean byUser;
  private final long arrival = System.nanoTime();
  private final CompletableFuture<Boolean> cancelled = new CompletableFuture<>();
  private volatile @Nullable Wait wait;

  public Call(Session session) {
    this(session, false);
  }

  private Call(Session session, boolean byUser) {
    this.session = session;
    this.byUser = byUser;
  }

  /** A call that the user makes in person, and not through an agent. */
  public static Call byUser(Session session) {
    return new Call(session, true);
  }

  boolean isByUser() {
    return byUser;
  }

  /** The caller no longer wants the reply, nor the work. */
  public void cancel() {
    cancelled.complete(true);
  }

  /** For progress reports; null if the tool has not said. */
  public @Nullable Wait currentWait() {
    return wait;
  }

  /** A {@link System#nanoTime}. */
  public long arrival() {
    return arrival;
  }

  Session session() {
    return session;
  }

  void setWait(Wait newWait) {
    wait = newWait;
  }

  /** The call waits for a job of its own, which is cancelled with it. */
  void waitOn(Client client, Job job, double seconds) {
    setWait(new Wait("Waiting for job " + job.id(), seconds));
    onCancel(
        () -> {
          var _ = client.cancel(job, "the MCP host cancelled the call");
        });
  }

  /** The nanoseconds since its arrival. */
  long elapsed() {
    return System.nanoTime() - arrival;
  }

  boolean isCancelled() {
    return cancelled.isDone();
  }

  /** Runs {@code action} when the call is cancelled, or now if it has been. */
  void onCancel(Runnable action) {
    var _ = cancelled.thenRun(action);
  }
}
