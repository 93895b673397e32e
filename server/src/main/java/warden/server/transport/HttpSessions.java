package warden.server.transport;

import java.time.Duration;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.eclipse.jetty.http.HttpStatus;

/**
 * The sessions of the handshake era, by id. Many hosts never end theirs, so an idle one is dropped
 * after a while, or sooner if its place is needed. One with a call in flight is never dropped.
 */
final class HttpSessions {
  private record Entry(Dispatcher dispatcher, long lastUse) {}

  private final int most;
  private final Duration longestIdle;
  private final Supplier<Dispatcher> newDispatcher;
  private final LongSupplier nanoClock;

  /** Least recently used first. */
  private final Map<String, Entry> sessions = new LinkedHashMap<>();

  HttpSessions(
      int most, Duration longestIdle, Supplier<Dispatcher> newDispatcher, LongSupplier nanoClock) {
    this.most = most;
    this.longestIdle = longestIdle;
    this.newDispatcher = newDispatcher;
    this.nanoClock = nanoClock;
  }

  /** The id of a new session. */
  synchronized String open() {
    dropIdle(most - 1);
    if (sessions.size() >= most) {
      throw new HttpRefusal(
          HttpStatus.SERVICE_UNAVAILABLE_503,
          "All " + most + " sessions have calls in flight. Try again, or raise --max-sessions.");
    }
    String id = UUID.randomUUID().toString();
    sessions.put(id, new Entry(newDispatcher.get(), nanoClock.getAsLong()));
    return id;
  }

  synchronized Dispatcher use(String id) {
    Dispatcher dispatcher = remove(id);
    sessions.put(id, new Entry(dispatcher, nanoClock.getAsLong()));
    return dispatcher;
  }

  /** Cancels its calls in flight. Jobs in the background belong to their clients, and go on. */
  void close(String id) {
    remove(id).cancelAll();
  }

  private synchronized Dispatcher remove(String id) {
    dropIdle(most);
    Entry entry = sessions.remove(id);
    if (entry == null) {
      throw new HttpRefusal(
          HttpStatus.NOT_FOUND_404,
          "This session has ended or expired. Start another: send initialize with no session id.");
    }
    return entry.dispatcher();
  }

  /** Drops the expired sessions, and the oldest others until no more than {@code room} remain. */
  private void dropIdle(int room) {
    long now = nanoClock.getAsLong();
    for (Iterator<Entry> entries = sessions.values().iterator(); entries.hasNext(); ) {
      Entry entry = entries.next();
      if (sessions.size() <= room && now - entry.lastUse() < longestIdle.toNanos()) {
        return;
      }
      if (entry.dispatcher().isIdle()) {
        entries.remove();
      }
    }
  }
}
