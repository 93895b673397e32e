package warden.server.tools;

import java.util.LinkedHashMap;
import java.util.Map;
import warden.server.clients.Client;
import warden.server.clients.live.Bridge;
import warden.server.clients.live.LiveClient;

/** What the tools say about live clients and their bridge. */
final class LiveClients {
  private LiveClients() {}

  /** Throws a {@link Refusal} if the client cannot run such a job just now. */
  static void checkReady(Client client, int threadContext) {
    if (!(client instanceof LiveClient live)) {
      return;
    }
    if (!live.isConnected()) {
      throw new Refusal(
          "The link to the client \"%s\" is down. Nothing ran. Call list-clients to see if it is back."
              .formatted(live.id()));
    }
    if (!live.isApproved()) {
      throw new Refusal(
          "The owner of the client \"%s\" has not allowed code to run there. Nothing ran. %s"
              .formatted(live.id(), live.host().howToApprove()));
    }
    if (threadContext != live.defaultThreadContext()) {
      throw new Refusal(
          "The client \"%s\" runs all code at its host's identity, %s. Nothing ran. Leave out \"threadContext\", or use an embedded client."
              .formatted(live.id(), live.defaultThreadContext()));
    }
  }

  /** Throws a {@link Refusal} if the client has no undo. */
  static void checkUndo(Client client) {
    if (!(client instanceof LiveClient live && live.host().undo())) {
      throw new Refusal(
          "The client \"%s\" has no undo history; Studio has one while editing. Nothing ran. Leave out \"undoLabel\"."
              .formatted(client.id()));
    }
  }

  /** Adds to a client's entry in list-clients. */
  static void describe(LiveClient live, Map<String, Object> entry) {
    Map<String, Object> capabilities = new LinkedHashMap<>();
    capabilities.put("threadContext", live.defaultThreadContext());
    capabilities.put("anyThreadContext", false);
    capabilities.put("roblox", live.kind().equals("studio"));
    capabilities.put("clock", ValueType.nameOf(ClockKind.REAL));
    capabilities.put("undo", live.host().undo());
    entry.put("capabilities", capabilities);
    entry.put("description", live.host().description());
    entry.put("connected", live.isConnected());
    entry.put("approved", live.isApproved());
  }

  static Map<String, Object> describe(Bridge.Status status) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("state", ValueType.nameOf(status.state()));
    if (status.state() == Bridge.State.LISTENING) {
      fields.put("port", status.port());
    } else {
      fields.put("detail", Excerpt.of(status.detail(), 400));
    }
    return fields;
  }
}
