package warden.server.clients.live.studio;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.Results;
import warden.roblox.datatypes.EnumItem;
import warden.roblox.instances.Instance;
import warden.roblox.instances.World;

/** {@code HttpService:CreateWebStreamClient}, over real WebSockets on loopback. */
final class WebStreamDouble {
  private static final int MAX_CLIENTS = 6;
  private static final HttpClient HTTP =
      HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build();

  volatile int takenByOthers;
  volatile boolean hasRefused;

  private final HeadlessStudio studio;

  /** A client counts until {@code Close} is called, which is the strictest reading of the limit. */
  private final Set<Client> clients = ConcurrentHashMap.newKeySet();

  WebStreamDouble(HeadlessStudio studio) {
    this.studio = studio;
  }

  void install(World world) {
    world.emulate(
        "HttpService",
        service -> service.method("CreateWebStreamClient", (_, call) -> create(call)));
    world.emulate(
        "WebStreamClient",
        client ->
            client
                .method("Send", (self, call) -> clientOf(self).send(call.string(2).toString()))
                .method("Close", (self, _) -> clientOf(self).close()));
  }

  int count() {
    return clients.size();
  }

  void cutAll() {
    clients.forEach(Client::cut);
  }

  private Instance create(Call call) {
    String kind = EnumItem.argument(call, 2, "WebStreamClientType").name();
    URI url = URI.create(String.valueOf(call.table(3).get(LuaString.name("Url"))));
    if (!kind.equals("WebSocket") || !url.getHost().equals("127.0.0.1")) {
      throw call.error("the double opens only WebSockets on loopback");
    }
    if (clients.size() + takenByOthers >= MAX_CLIENTS) {
      hasRefused = true;
      throw call.error("Too many WebStreamClients");
    }
    Instance instance = studio.world().create("WebStreamClient");
    clients.add(instance.state(Client.class, _ -> new Client(instance, url)));
    return instance;
  }

  private static Client clientOf(Instance instance) {
    return instance.state(Client.class, _ -> null);
  }

  private final class Client implements WebSocket.Listener {
    private final Instance instance;
    private final CompletableFuture<WebSocket> opening;
    private final StringBuilder incoming = new StringBuilder();
    private CompletableFuture<WebSocket> sending;

    Client(Instance instance, URI url) {
      this.instance = instance;
      opening = HTTP.newWebSocketBuilder().buildAsync(url, this);
      sending = opening.whenComplete((socket, failure) -> onError(socket, failure));
    }

    Object send(String text) {
      sending = sending.thenCompose(socket -> socket.sendText(text, true));
      return Results.NONE;
    }

    Object close() {
      if (clients.remove(this)) {
        sending = sending.thenCompose(socket -> socket.sendClose(WebSocket.NORMAL_CLOSURE, ""));
        fire("Closed");
      }
      return Results.NONE;
    }

    void cut() {
      opening.thenAccept(WebSocket::abort).exceptionally(_ -> null).join();
      fire("Error", 0.0, LuaString.utf8("connection reset"));
    }

    @Override
    public void onOpen(WebSocket socket) {
      fire("Opened", 101.0, LuaString.EMPTY);
      socket.request(Long.MAX_VALUE);
    }

    @Override
    public CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean last) {
      incoming.append(part);
      if (last) {
        fire("MessageReceived", LuaString.utf8(incoming.toString()));
        incoming.setLength(0);
      }
      return null;
    }

    @Override
    public CompletionStage<?> onClose(WebSocket socket, int status, String reason) {
      fire("Closed");
      return null;
    }

    @Override
    public void onError(WebSocket socket, Throwable failure) {
      if (failure != null) {
        fire("Error", 0.0, LuaString.utf8(failure.toString()));
      }
    }

    private void fire(String event, Object... arguments) {
      studio.post(() -> instance.fire(event, arguments));
    }
  }
}
