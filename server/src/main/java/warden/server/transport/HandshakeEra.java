package warden.server.transport;

import io.modelcontextprotocol.json.TypeRef;
import io.modelcontextprotocol.server.McpRequestHandler;
import io.modelcontextprotocol.spec.McpError;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpServerSession;
import io.modelcontextprotocol.spec.McpServerTransport;
import io.modelcontextprotocol.spec.ProtocolVersions;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import reactor.core.Disposable;
import reactor.core.publisher.Mono;
import reactor.util.context.Context;
import tools.jackson.core.JacksonException;
import warden.server.tools.Json;
import warden.server.tools.Toolbox;

/**
 * The versions that open with {@code initialize}: 2024-11-05 to 2025-11-25.
 *
 * <p>The session gets its handlers from here and not from the SDK's server builder, whose own put
 * Java's exception messages into replies and load a schema validator at start-up. Tool calls go
 * round the session, which would add only its cost to them.
 */
final class HandshakeEra implements Era {
  /** Oldest first. */
  static final List<String> VERSIONS =
      List.of(
          ProtocolVersions.MCP_2024_11_05,
          ProtocolVersions.MCP_2025_03_26,
          ProtocolVersions.MCP_2025_06_18,
          ProtocolVersions.MCP_2025_11_25);

  /** The session wants one, though this server sends no requests. */
  private static final Duration REQUEST_TIMEOUT = Duration.ofSeconds(60);

  private final ToolMethods tools;
  private final McpServerSession session;

  HandshakeEra(ToolMethods tools) {
    this.tools = tools;
    session =
        new McpServerSession(
            ServerInfo.NAME,
            REQUEST_TIMEOUT,
            new Wire(),
            request -> Mono.just(initialize(request)),
            handlers(tools),
            Map.of());
    // The session would hold every request until this comes, even a ping, and for ever if it
    // does not. Nothing here depends on the handshake, so it need not wait.
    session
        .handle(new McpSchema.JSONRPCNotification(McpSchema.METHOD_NOTIFICATION_INITIALIZED, null))
        .subscribe();
  }

  @Override
  public Disposable serve(Message.Request request, Outlet outlet) {
    if (request.method().equals(ToolMethods.CALL)) {
      return tools.call(request.params(), new Answer(request.id(), outlet));
    }
    return session
        .handle(new McpSchema.JSONRPCRequest(request.method(), request.id(), request.params()))
        .contextWrite(Context.of(Outlet.class, outlet))
        .subscribe();
  }

  /** A version that is not supported is answered with the latest that is. */
  private static McpSchema.InitializeResult initialize(McpSchema.InitializeRequest request) {
    String asked = request.protocolVersion();
    return McpSchema.InitializeResult.builder(
            VERSIONS.contains(asked) ? asked : VERSIONS.getLast(),
            McpSchema.ServerCapabilities.builder().tools(false).build(),
            McpSchema.Implementation.builder(ServerInfo.NAME, ServerInfo.VERSION)
                .title(ServerInfo.TITLE)
                .build())
        .instructions(Toolbox.INSTRUCTIONS)
        .build();
  }

  private static Map<String, McpRequestHandler<?>> handlers(ToolMethods tools) {
    McpRequestHandler<Map<String, Object>> ping = (_, _) -> Mono.just(Map.of());
    McpRequestHandler<Map<String, Object>> list = (_, _) -> Mono.just(tools.list());
    return Map.of(McpSchema.METHOD_PING, ping, ToolMethods.LIST, list);
  }

  private record Answer(Object id, Outlet outlet) implements ToolMethods.Listener {
    @Override
    public void onProgress(Progress.Report report) {
      outlet.announce(
          new McpSchema.JSONRPCNotification(
              McpSchema.METHOD_NOTIFICATION_PROGRESS,
              McpSchema.ProgressNotification.builder(report.token(), report.seconds())
                  .total(report.total())
                  .message(report.message())
                  .build()));
    }

    @Override
    public void onResult(Map<String, Object> result) {
      // The SDK's record for this is written by reflection, which is slow until it is compiled.
      Map<String, Object> response = new LinkedHashMap<>();
      response.put("jsonrpc", McpSchema.JSONRPC_VERSION);
      response.put("id", id);
      response.put("result", result);
      outlet.finish(response);
    }

    @Override
    public void onError(RpcError error) {
      outlet.finish(new Message.Invalid(id, error).response());
    }
  }

  /** Sends each response to the outlet of the request that caused it. */
  private static final class Wire implements McpServerTransport {
    @Override
    public Mono<Void> sendMessage(McpSchema.JSONRPCMessage message) {
      return Mono.deferContextual(
          context -> {
            context.get(Outlet.class).finish(message);
            return Mono.empty();
          });
    }

    /** The session decodes nothing but the params of {@code initialize} this way. */
    @Override
    public <T> T unmarshalFrom(@Nullable Object data, TypeRef<T> type) {
      try {
        return Json.MAPPER.convertValue(
            data == null ? Map.of() : data, Json.MAPPER.constructType(type.getType()));
      } catch (JacksonException malformed) {
        throw McpError.builder(RpcError.INVALID_PARAMS)
            .message(
                "Invalid params: initialize takes protocolVersion (a string), and capabilities and"
                    + " clientInfo (objects)")
            .build();
      }
    }

    @Override
    public Mono<Void> closeGracefully() {
      return Mono.empty();
    }
  }
}
