package warden.server.transport;

import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import warden.server.tools.Call;

/** Reports each second how long a call has waited, until it is stopped. */
final class Progress {
  record Report(Object token, double seconds, @Nullable Double total, @Nullable String message) {}

  /** Starts no thread until it is first used. */
  private static final ScheduledThreadPoolExecutor TIMER =
      new ScheduledThreadPoolExecutor(1, Thread.ofPlatform().name("progress").daemon().factory());

  static {
    TIMER.setRemoveOnCancelPolicy(true);
  }

  private final Call call;
  private final Consumer<Report> listener;
  private @Nullable Future<?> ticks;
  private int seconds;

  Progress(Call call, Consumer<Report> listener) {
    this.call = call;
    this.listener = listener;
  }

  synchronized void start(Object token) {
    ticks = TIMER.scheduleAtFixedRate(() -> tick(token), 1, 1, TimeUnit.SECONDS);
  }

  /** No report follows, not even one that was due. */
  synchronized void stop() {
    if (ticks != null) {
      ticks.cancel(false);
      ticks = null;
    }
  }

  private synchronized void tick(Object token) {
    if (ticks != null) {
      seconds++;
      Call.Wait wait = call.currentWait();
      listener.accept(
          wait == null
              ? new Report(token, seconds, null, null)
              : new Report(token, seconds, wait.seconds(), wait.description()));
    }
  }
}
