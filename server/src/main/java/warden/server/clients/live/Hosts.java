package warden.server.clients.live;

import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import warden.server.clients.ClientRegistry;

/** Gives each session of a host its client. Thread-safe. */
final class Hosts {
  static final int MOST = 64;

  private final ClientRegistry registry;
  private final Duration grace;
  private final Map<String, LiveClient> sessions = new ConcurrentHashMap<>();

  /** An id is never given twice, so that a call meant for one host cannot reach another. */
  private final Set<String> usedIds = new HashSet<>();

  private final Map<String, Integer> timesSeen = new HashMap<>();

  Hosts(ClientRegistry registry, Duration grace) {
    this.registry = registry;
    this.grace = grace;
  }

  /** The client of {@code session} if that is still there, or else a new one; null if full. */
  synchronized @Nullable LiveClient clientFor(String session, HostInfo host) {
    LiveClient known = sessions.get(session);
    if (known != null || sessions.size() >= MOST) {
      return known;
    }
    String fresh = UUID.randomUUID().toString();
    LiveClient client;
    do {
      int number = timesSeen.merge(host.name(), 1, Integer::sum);
      String id = number == 1 ? host.name() : host.name() + "-" + number;
      client = new LiveClient(id, fresh, host, grace, gone -> forget(fresh, gone));
    } while (!usedIds.add(client.id()) || !registry.add(client));
    sessions.put(fresh, client);
    return client;
  }

  private void forget(String session, LiveClient gone) {
    sessions.remove(session);
    registry.remove(gone);
  }
}
