package warden.server.tools;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import warden.roblox.services.Side;
import warden.server.clients.Client;
import warden.server.clients.embedded.EmbeddedOptions;

/** Starts another embedded client. */
final class CreateClient implements Tool {
  private static final Parameter<String> NAME =
      Parameter.optional("name", new ValueType.Id(), "Its id. Default: a new one.");
  private static final Parameter<String> PROJECT =
      Parameter.optional(
          "project",
          new ValueType.Text(),
          "A folder or Rojo project file to mount for `require`, inside a folder that the user"
              + " gave the server.");
  private static final Parameter<ClockKind> CLOCK =
      Parameter.optional(
          "clock",
          new ValueType.Choice<>(ClockKind.class),
          "\"virtual\" skips ahead while a call waits, so task.wait(3600) takes no time.");
  private static final Parameter<Side> SIDE =
      Parameter.optional(
          "side", new ValueType.Choice<>(Side.class), "Which side of a game it stands for.");
  private static final Parameter<Boolean> PLAIN =
      Parameter.optional(
          "plain", new ValueType.Flag(), "Luau and task alone, with no game or Roblox datatypes.");

  private static final ToolSpec SPEC =
      new ToolSpec(
          "create-client",
          "Start an isolated Luau client",
          """
          Start a new embedded client: a Luau VM with its own getgenv(), game and memory, which \
          runs in parallel with the others. Use it for a clean slate, another project or a \
          virtual clock. What you leave out is as on the client "embedded". It does not become \
          active: pass the reply's `client` to other tools or to select-client, and remove it \
          with reset-client when you are done.""",
          Traits.controls(ToolSpec.Effect.ADDS, "client", "list-clients"),
          List.of(NAME, PROJECT, CLOCK, SIDE, PLAIN),
          Map.of("name", "scratch", "clock", "virtual"));

  private final EmbeddedClients clients;
  private final ProjectFolders folders;

  CreateClient(EmbeddedClients clients, ProjectFolders folders) {
    this.clients = clients;
    this.folders = folders;
  }

  @Override
  public ToolSpec spec() {
    return SPEC;
  }

  @Override
  public CompletableFuture<Reply> call(Arguments arguments, Call call) {
    EmbeddedOptions defaults = clients.defaults();
    String project = arguments.find(PROJECT);
    ClockKind clock = arguments.find(CLOCK);
    EmbeddedOptions options =
        new EmbeddedOptions(
            Objects.requireNonNullElse(arguments.find(PLAIN), defaults.plain()),
            clock == null ? defaults.virtualClock() : clock == ClockKind.VIRTUAL,
            defaults.threadContext(),
            defaults.maxMemoryBytes(),
            defaults.maxCallDepth(),
            defaults.maxThreads(),
            defaults.maxBusy(),
            defaults.budget(),
            project == null ? defaults.project() : folders.resolve(project),
            Objects.requireNonNullElse(arguments.find(SIDE), defaults.side()),
            defaults.immediateSignals());
    Client client = clients.create(arguments.find(NAME), options);
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("client", client.id());
    fields.put("capabilities", EmbeddedClients.capabilitiesOf(client));
    return Reply.now(fields);
  }
}
