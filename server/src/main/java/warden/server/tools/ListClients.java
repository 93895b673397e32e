package warden.server.tools;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import warden.server.clients.Client;
import warden.server.clients.ClientRegistry;
import warden.server.clients.live.Bridge;
import warden.server.clients.live.LiveClient;

/** Lists the places where code can run. */
final class ListClients implements Tool {
  private static final long FIXED_BYTES = 1024;

  private static final Parameter<Integer> OFFSET =
      Parameter.withDefault(
          "offset", ValueType.Whole.OFFSET, 0, "Clients to skip: pass `nextOffset`.");

  private static final ToolSpec SPEC =
      new ToolSpec(
          "list-clients",
          "List the places where Luau can run",
          """
          List the clients, which are the places where Luau runs: each one's `id`, `kind` and \
          `capabilities`, and which is `active`. Use it to find the user's Roblox Studio or Lune (`bridge` \
          says if they can attach), and when a client is refused as unknown or gone. Then pass an id as `client` to other tools, or to select-client.""",
          Traits.OBSERVES.producing("client-list"),
          List.of(OFFSET),
          Map.of());

  private final ClientRegistry clients;
  private final Bridge bridge;
  private final ToolLimits limits;

  ListClients(ClientRegistry clients, Bridge bridge, ToolLimits limits) {
    this.bridge = bridge;
    this.clients = clients;
    this.limits = limits;
  }

  @Override
  public ToolSpec spec() {
    return SPEC;
  }

  @Override
  public CompletableFuture<Reply> call(Arguments arguments, Call call) {
    List<Client> all = clients.all();
    Client active = call.session().active();
    List<Object> page = new ArrayList<>();
    long room = limits.replyBytes() - FIXED_BYTES;
    int next = arguments.get(OFFSET);
    for (; next < all.size(); next++) {
      Map<String, Object> entry = describe(all.get(next), active);
      room -= Json.sizeOf(entry) + 1;
      if (room < 0) {
        break;
      }
      page.add(entry);
    }
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("clients", page);
    if (next < all.size()) {
      fields.put("nextOffset", next);
    }
    if (all.contains(active)) {
      fields.put("active", active.id());
    } else {
      fields.put("hint", "The active client \"" + active.id() + "\" is gone: call select-client.");
    }
    fields.put("bridge", LiveClients.describe(bridge.status()));
    return Reply.now(fields);
  }

  private static Map<String, Object> describe(Client client, Client active) {
    Map<String, Object> entry = new LinkedHashMap<>();
    entry.put("id", client.id());
    entry.put("kind", client.kind());
    entry.put("active", client.equals(active));
    if (client instanceof LiveClient live) {
      LiveClients.describe(live, entry);
    } else {
      entry.put("capabilities", EmbeddedClients.capabilitiesOf(client));
    }
    return entry;
  }
}
