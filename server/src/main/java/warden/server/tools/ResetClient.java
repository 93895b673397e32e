package warden.server.tools;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import warden.server.clients.Client;
import warden.server.clients.ClientRegistry;
import warden.server.clients.live.LiveClient;

/** Clears a client, or removes it. */
final class ResetClient implements Tool {
  private static final Parameter<Boolean> REMOVE =
      Parameter.withDefault(
          "remove",
          new ValueType.Flag(),
          false,
          "Remove it for good. Only for those of create-client.");

  private static final ToolSpec SPEC =
      new ToolSpec(
          "reset-client",
          "Clear or remove a client",
          """
          Cancel all of a client's jobs and clear its state, getgenv() included. Use it to start \
          afresh or when its memory is full; it works however busy the client is. To stop one \
          job and keep the state, use cancel-job. After removing the active client, call \
          select-client.""",
          Traits.controls(ToolSpec.Effect.SETS, "clean-client", "list-jobs"),
          List.of(JobIntake.CLIENT, REMOVE),
          Map.of("client", EmbeddedClients.FIRST));

  private final ClientRegistry clients;

  ResetClient(ClientRegistry clients) {
    this.clients = clients;
  }

  @Override
  public ToolSpec spec() {
    return SPEC;
  }

  @Override
  public CompletableFuture<Reply> call(Arguments arguments, Call call) {
    Client client = call.session().client(arguments.find(JobIntake.CLIENT));
    boolean remove = arguments.get(REMOVE);
    if (remove && client.equals(clients.permanent())) {
      throw new Refusal(
          "The client \"%s\" cannot be removed. Nothing changed; leave out \"remove\" to clear it."
              .formatted(client.id()));
    }
    if (remove && client instanceof LiveClient) {
      throw new Refusal(
          "The client \"%s\" stays for as long as its host is attached. Nothing changed; leave out \"remove\" to clear it."
              .formatted(client.id()));
    }
    CompletableFuture<Integer> cancelled = client.reset();
    if (remove && clients.remove(client)) {
      client.close();
    }
    return cancelled.thenApply(
        jobs -> {
          Map<String, Object> fields = new LinkedHashMap<>();
          fields.put("client", client.id());
          fields.put(remove ? "removed" : "reset", true);
          fields.put("cancelledJobs", jobs);
          if (remove && client.equals(call.session().active())) {
            fields.put("hint", "It was the active client: call select-client, or pass \"client\".");
          }
          return new Reply(fields, false);
        });
  }
}
