package warden.server.tools;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** Chooses the client of calls that name none. */
final class SelectClient implements Tool {
  private static final Parameter<String> CLIENT =
      Parameter.required("client", new ValueType.Text(), "An id from list-clients.");

  private static final ToolSpec SPEC =
      new ToolSpec(
          "select-client",
          "Choose the active client",
          """
          Make a client this session's active one, so that later calls can leave out `client`. \
          If it goes away, those calls are refused, and never sent to another. Stateless HTTP \
          has no session: there, pass `client` in each call.""",
          Traits.controls(ToolSpec.Effect.SELECTS, "active-client", "list-clients"),
          List.of(CLIENT),
          Map.of("client", EmbeddedClients.FIRST));

  @Override
  public ToolSpec spec() {
    return SPEC;
  }

  @Override
  public CompletableFuture<Reply> call(Arguments arguments, Call call) {
    String id = arguments.get(CLIENT);
    call.session().select(id);
    return Reply.now(Map.of("active", id));
  }
}
