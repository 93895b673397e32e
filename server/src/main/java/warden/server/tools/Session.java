package warden.server.tools;

import java.util.List;
import org.jspecify.annotations.Nullable;
import warden.server.clients.Client;
import warden.server.clients.ClientRegistry;

/** What one MCP host's calls share: the clients that it can reach, and which of them is active. */
public final class Session {
  private final ClientRegistry clients;
  private final boolean stateless;

  /** Not its id, which a later client may take. */
  private volatile Client active;

  private Session(ClientRegistry clients, boolean stateless) {
    this.clients = clients;
    this.stateless = stateless;
    this.active = clients.permanent();
  }

  public static Session of(ClientRegistry clients) {
    return new Session(clients, false);
  }

  /** For calls that may come from any host, and so must leave nothing behind for the next one. */
  public static Session stateless(ClientRegistry clients) {
    return new Session(clients, true);
  }

  /** It may have been removed. */
  Client active() {
    return active;
  }

  boolean isStateless() {
    return stateless;
  }

  void select(String id) {
    Client client = client(id);
    if (stateless) {
      throw new Refusal(
          "Stateless HTTP has no session that could remember a choice, so nothing changed. Pass"
              + " \"client\": \"%s\" in each call instead.".formatted(id));
    }
    active = client;
  }

  /** The named client, or else the active one. If it is not there, no other stands in for it. */
  Client client(@Nullable String requested) {
    if (requested == null) {
      Client chosen = active;
      if (!chosen.equals(clients.find(chosen.id()))) {
        throw new Refusal(
            "The active client \"%s\" is gone. Nothing ran. Call list-clients, then select-client."
                .formatted(chosen.id()));
      }
      return chosen;
    }
    Client client = clients.find(requested);
    if (client == null) {
      List<String> known = clients.all().stream().map(Client::id).toList();
      throw new Refusal(
          Spelling.unknown("client", requested, known)
              + " Nothing ran. Pass one of them as \"client\".");
    }
    return client;
  }
}
