package warden.server.clients;

import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Runs an action no later than asked. Asking again for a later time costs one comparison. */
public final class Alarm {
  private static final ScheduledThreadPoolExecutor TIMER = newTimer();

  private final Runnable action;
  private volatile @Nullable Setting setting;

  private record Setting(long time, ScheduledFuture<?> ring) {}

  public Alarm(Runnable action) {
    this.action = action;
  }

  /** Makes sure that it rings at {@code time}, a {@link System#nanoTime}, or sooner. */
  public void ringBy(long time) {
    Setting current = setting;
    if (current == null || time - current.time < 0) {
      bringForward(time);
    }
  }

  private synchronized void bringForward(long time) {
    Setting current = setting;
    if (current != null) {
      if (time - current.time >= 0) {
        return;
      }
      current.ring.cancel(false);
    }
    setting =
        new Setting(
            time, TIMER.schedule(this::ring, time - System.nanoTime(), TimeUnit.NANOSECONDS));
  }

  private void ring() {
    synchronized (this) {
      setting = null;
    }
    action.run();
  }

  private static ScheduledThreadPoolExecutor newTimer() {
    ScheduledThreadPoolExecutor timer =
        new ScheduledThreadPoolExecutor(1, Thread.ofPlatform().name("watchdog").daemon().factory());
    timer.setRemoveOnCancelPolicy(true);
    return timer;
  }
}
