package warden.server.clients.embedded;

import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import warden.server.clients.Alarm;

/**
 * The waits on one client, soonest first. Thread-safe.
 *
 * <p>The client's thread ends a wait at its deadline, at a safe point. A few steps have none
 * inside, such as growing a huge table; if one holds the client up, the watchdog's thread answers.
 */
final class Deadlines {
  private static final long PATIENCE_NANOS = 25_000_000;

  private final ConcurrentSkipListMap<Wait, Wait> waits =
      new ConcurrentSkipListMap<>(Wait::byDeadline);
  private final Alarm backstop = new Alarm(this::answerOverdue);
  private final Consumer<Wait> answerFromOutside;

  Deadlines(Consumer<Wait> answerFromOutside) {
    this.answerFromOutside = answerFromOutside;
  }

  void add(Wait wait) {
    waits.put(wait, wait);
    backstop.ringBy(wait.deadline + PATIENCE_NANOS);
  }

  void remove(Wait wait) {
    waits.remove(wait);
  }

  @Nullable Wait first() {
    Map.Entry<Wait, Wait> first = waits.firstEntry();
    return first == null ? null : first.getKey();
  }

  private void answerOverdue() {
    for (Wait wait : waits.keySet()) {
      long due = wait.deadline + PATIENCE_NANOS;
      if (System.nanoTime() - due < 0) {
        backstop.ringBy(due);
        return;
      }
      if (!wait.report().isDone()) {
        answerFromOutside.accept(wait);
      }
    }
  }
}
