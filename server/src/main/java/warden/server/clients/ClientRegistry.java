package warden.server.clients;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The clients of one server, by id, oldest first. Thread-safe. */
public final class ClientRegistry implements AutoCloseable {
  private final Client permanent;
  private final Map<String, Client> clients = new LinkedHashMap<>();
  private boolean closed;

  public ClientRegistry(Client permanent) {
    this.permanent = permanent;
    clients.put(permanent.id(), permanent);
  }

  /** The client that cannot be removed, and is active when a session starts. */
  public Client permanent() {
    return permanent;
  }

  public synchronized @Nullable Client find(String id) {
    return clients.get(id);
  }

  public synchronized List<Client> all() {
    return List.copyOf(clients.values());
  }

  /** Adds a client, unless its id is taken. One that comes during shutdown is closed at once. */
  public synchronized boolean add(Client client) {
    boolean added = clients.putIfAbsent(client.id(), client) == null;
    if (added && closed) {
      client.close();
    }
    return added;
  }

  /** Takes a client off the list, and leaves it to the caller to close it. */
  public synchronized boolean remove(Client client) {
    return !client.equals(permanent) && clients.remove(client.id(), client);
  }

  @Override
  public synchronized void close() {
    closed = true;
    // A copy, since a live client takes itself off the list as it closes.
    for (Client client : all()) {
      client.close();
    }
  }
}
