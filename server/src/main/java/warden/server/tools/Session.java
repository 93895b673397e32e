package warden.server.tools;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import warden.server.clients.Client;

/** What one MCP host's calls share: the clients that it can reach, and which of them is active. */
public final class Session {
  private final Map<String, Client> clients;
  private final String activeClient;

  /** {@code clients} is by id, and is read at each call. */
  public Session(Map<String, Client> clients, String activeClient) {
    this.clients = clients;
    this.activeClient = activeClient;
  }

  /** The named client, or else the active one. If it is not there, no other stands in for it. */
  Client client(@Nullable String requested) {
    String id = requested == null ? activeClient : requested;
    Client client = clients.get(id);
    if (client == null) {
      throw new Refusal(
          Spelling.unknown("client", id, clients.keySet())
              + " Nothing ran. Pass one of them as \"client\".");
    }
    return client;
  }
}
