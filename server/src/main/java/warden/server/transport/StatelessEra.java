package warden.server.transport;

import com.fasterxml.jackson.annotation.JsonValue;
import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.json.jackson3.JacksonMcpJsonMapper;
import io.modelcontextprotocol.modern.JsonRpc;
import io.modelcontextprotocol.modern.McpException;
import io.modelcontextprotocol.modern.McpSchema;
import io.modelcontextprotocol.modern.server.McpAsyncResponse;
import io.modelcontextprotocol.modern.server.McpFeature;
import io.modelcontextprotocol.modern.server.McpRequestContext;
import io.modelcontextprotocol.modern.server.McpServer;
import io.modelcontextprotocol.modern.server.McpTransportResponse;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.reactivestreams.Publisher;
import reactor.core.Disposable;
import reactor.core.publisher.Mono;
import reactor.core.publisher.MonoSink;
import warden.server.tools.Json;
import warden.server.tools.Toolbox;

/** The versions in which each request names its own version: 2026-07-28. */
final class StatelessEra implements Era {
  private final McpServer server;

  StatelessEra(ToolMethods tools) {
    this.server =
        McpServer.builder()
            .serverInfo(
                McpSchema.Implementation.builder(ServerInfo.NAME, ServerInfo.VERSION)
                    .title(ServerInfo.TITLE)
                    .build())
            .instructions(Toolbox.INSTRUCTIONS)
            .jsonMapper(new JacksonMcpJsonMapper(Json.MAPPER))
            .feature(new Tools(tools))
            .build();
  }

  @Override
  public Disposable serve(Message.Request request, Outlet outlet) {
    return server
        .handle(
            McpTransportContext.EMPTY,
            new JsonRpc.JSONRPCRequest(request.method(), request.id(), request.params()))
        .flatMapMany(StatelessEra::messages)
        .subscribe(
            message -> {
              if (message instanceof JsonRpc.JSONRPCResponse) {
                outlet.finish(message);
              } else {
                outlet.announce(message);
              }
            });
  }

  private static Publisher<? extends JsonRpc.JSONRPCMessage> messages(McpTransportResponse reply) {
    return switch (reply) {
      case McpTransportResponse.Streaming streaming -> streaming.messages();
      case McpTransportResponse.Result result -> Mono.just(result.response());
      default -> Mono.just(((McpTransportResponse.Error) reply).response());
    };
  }

  private record Tools(ToolMethods tools) implements McpFeature {
    @Override
    public Set<String> methods() {
      return Set.of(ToolMethods.LIST, ToolMethods.CALL);
    }

    @Override
    public void capabilities(McpSchema.ServerCapabilities.Builder builder) {
      builder.tools(false);
    }

    @Override
    public Mono<McpAsyncResponse<Complete>> handle(McpRequestContext context, Object params) {
      if (context.method().equals(ToolMethods.LIST)) {
        Complete list = new Complete(tools.list());
        list.fields.put("ttlMs", 0);
        list.fields.put("cacheScope", "private");
        return Mono.just(McpAsyncResponse.result(list));
      }
      if (context.progressToken() == null) {
        return call(params, _ -> {}).map(McpAsyncResponse::result);
      }
      return Mono.just(
          McpAsyncResponse.streaming(
              notifier ->
                  call(
                      params,
                      at ->
                          notifier.progress(at.seconds(), at.total(), at.message()).subscribe())));
    }

    private Mono<Complete> call(Object params, Consumer<Progress.Report> progress) {
      return Mono.create(sink -> sink.onCancel(tools.call(params, new Answer(sink, progress))));
    }
  }

  private record Answer(MonoSink<Complete> sink, Consumer<Progress.Report> progress)
      implements ToolMethods.Listener {
    @Override
    public void onProgress(Progress.Report report) {
      progress.accept(report);
    }

    @Override
    public void onResult(Map<String, Object> result) {
      sink.success(new Complete(result));
    }

    @Override
    public void onError(RpcError error) {
      sink.error(new McpException(error.code(), error.text()));
    }
  }

  /** A final result, as against one that asks the host for input. */
  private static final class Complete implements McpSchema.Result {
    @JsonValue final Map<String, Object> fields;

    Complete(Map<String, Object> result) {
      fields = new LinkedHashMap<>(result);
      fields.put("resultType", resultType());
    }

    @Override
    public String resultType() {
      return "complete";
    }

    @Override
    public Map<String, Object> meta() {
      return Map.of();
    }
  }
}
