package warden.server.transport;

import io.modelcontextprotocol.json.TypeRef;
import io.modelcontextprotocol.server.McpAsyncServerExchange;
import io.modelcontextprotocol.server.McpRequestHandler;
import io.modelcontextprotocol.spec.McpError;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpServerSession;
import io.modelcontextprotocol.spec.McpServerTransport;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import reactor.core.Disposable;
import reactor.core.publisher.Mono;
import tools.jackson.core.JacksonException;
import warden.server.tools.Json;
import warden.server.tools.Toolbox;

/**
 * The versions that open with {@code initialize}: 2024-11-05 to 2025-11-25.
 *
 * <p>The session gets its handlers from here and not from the SDK's server builder, whose own put
 * Java's exception messages into replies and load a schema validator at start-up.
 */
final class HandshakeEra implements Era {
  /** The session wants one, though this server sends no requests. */
  private static final Duration REQUEST_TIMEOUT = Duration.ofSeconds(60);

  private final McpServerSession session;

  HandshakeEra(ToolMethods tools, Outlet outlet) {
    Wire wire = new Wire(outlet);
    session =
        new McpServerSession(
            "stdio",
            REQUEST_TIMEOUT,
            wire,
            request -> Mono.just(initialize(request, wire.protocolVersions())),
            handlers(tools),
            Map.of());
    // The session would hold every request until this comes, even a ping, and for ever if it
    // does not. Nothing here depends on the handshake, so it need not wait.
    session
        .handle(new McpSchema.JSONRPCNotification(McpSchema.METHOD_NOTIFICATION_INITIALIZED, null))
        .subscribe();
  }

  @Override
  public Disposable serve(Message.Request request) {
    return session
        .handle(new McpSchema.JSONRPCRequest(request.method(), request.id(), request.params()))
        .subscribe();
  }

  /** A version that is not supported is answered with the latest that is. */
  private static McpSchema.InitializeResult initialize(
      McpSchema.InitializeRequest request, List<String> versions) {
    String asked = request.protocolVersion();
    return McpSchema.InitializeResult.builder(
            versions.contains(asked) ? asked : versions.getLast(),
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
    McpRequestHandler<Map<String, Object>> call =
        (exchange, params) ->
            tools
                .call(params, report -> sendProgress(exchange, report))
                .onErrorMap(failure -> toSdk(RpcError.of(failure)));
    return Map.of(McpSchema.METHOD_PING, ping, ToolMethods.LIST, list, ToolMethods.CALL, call);
  }

  private static void sendProgress(McpAsyncServerExchange exchange, Progress.Report report) {
    exchange
        .progressNotification(
            McpSchema.ProgressNotification.builder(report.token(), report.seconds())
                .total(report.total())
                .message(report.message())
                .build())
        .subscribe();
  }

  private static McpError toSdk(RpcError error) {
    return McpError.builder(error.code()).message(error.text()).build();
  }

  private record Wire(Outlet outlet) implements McpServerTransport {
    @Override
    public Mono<Void> sendMessage(McpSchema.JSONRPCMessage message) {
      return Mono.fromRunnable(
          () -> {
            if (message instanceof McpSchema.JSONRPCResponse response) {
              outlet.respond(response.id(), response);
            } else {
              outlet.announce(message);
            }
          });
    }

    /** The session decodes nothing but the params of {@code initialize} this way. */
    @Override
    public <T> T unmarshalFrom(@Nullable Object data, TypeRef<T> type) {
      try {
        return Json.MAPPER.convertValue(
            data == null ? Map.of() : data, Json.MAPPER.constructType(type.getType()));
      } catch (JacksonException malformed) {
        throw toSdk(
            new RpcError(
                RpcError.INVALID_PARAMS,
                "Invalid params: initialize takes protocolVersion (a string), and capabilities and"
                    + " clientInfo (objects)"));
      }
    }

    @Override
    public Mono<Void> closeGracefully() {
      return Mono.empty();
    }
  }
}
