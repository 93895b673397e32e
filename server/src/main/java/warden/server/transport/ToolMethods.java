package warden.server.transport;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;
import reactor.core.publisher.MonoSink;
import warden.server.tools.Call;
import warden.server.tools.Refusal;
import warden.server.tools.Reply;
import warden.server.tools.Session;
import warden.server.tools.ToolSpec;
import warden.server.tools.Toolbox;

/**
 * {@code tools/list} and {@code tools/call}, which are alike in every protocol version. They take
 * and give plain JSON, since each era of the SDK has its own copy of the types.
 */
final class ToolMethods {
  static final String LIST = "tools/list";
  static final String CALL = "tools/call";

  private final Toolbox toolbox;
  private final Session session;

  ToolMethods(Toolbox toolbox, Session session) {
    this.toolbox = toolbox;
    this.session = session;
  }

  Map<String, Object> list() {
    return Map.of("tools", toolbox.specs().stream().map(ToolMethods::describe).toList());
  }

  /**
   * Calls a tool on subscription, and cancels the call on disposal. Fails with an {@link RpcError}.
   *
   * @param progress hears each second, if the request has a progress token
   */
  Mono<Map<String, Object>> call(@Nullable Object params, Consumer<Progress.Report> progress) {
    return Mono.create(
        sink -> {
          try {
            start(params, progress, sink);
          } catch (Refusal unknownTool) {
            sink.error(new RpcError(RpcError.INVALID_PARAMS, unknownTool.reason()));
          } catch (RuntimeException | VirtualMachineError failure) {
            sink.error(RpcError.of(failure));
          }
        });
  }

  private void start(
      @Nullable Object params,
      Consumer<Progress.Report> listener,
      MonoSink<Map<String, Object>> sink) {
    if (!(params instanceof Map<?, ?> fields && fields.get("name") instanceof String name)) {
      throw new RpcError(RpcError.INVALID_PARAMS, "params.name must be the name of a tool");
    }
    Object given = fields.get("arguments");
    if (!((given == null ? Map.of() : given) instanceof Map<?, ?> arguments)) {
      throw new RpcError(RpcError.INVALID_PARAMS, "params.arguments must be an object");
    }
    Call call = new Call(session);
    CompletableFuture<Reply> reply = toolbox.call(name, arguments, call);
    Progress progress = new Progress(call, listener);
    Object token = Message.meta(params, "progressToken");
    if (token != null && !reply.isDone()) {
      progress.start(token);
    }
    sink.onCancel(
        () -> {
          progress.stop();
          call.cancel();
        });
    var _ =
        reply
            .thenApply(ToolMethods::result)
            .whenComplete(
                (result, failure) -> {
                  progress.stop();
                  if (failure == null) {
                    sink.success(result);
                  } else {
                    sink.error(RpcError.of(failure));
                  }
                });
  }

  private static Map<String, Object> result(Reply reply) {
    Map<String, Object> result = new LinkedHashMap<>();
    result.put("content", List.of(Map.of("type", "text", "text", reply.toJson())));
    result.put("structuredContent", reply.fields());
    result.put("isError", reply.isError());
    return result;
  }

  private static Map<String, Object> describe(ToolSpec spec) {
    Map<String, Object> annotations = new LinkedHashMap<>();
    // Before 2025-06-18 a title had no other place.
    annotations.put("title", spec.title());
    annotations.put("readOnlyHint", spec.effect() == ToolSpec.Effect.READS);
    annotations.put("destructiveHint", spec.effect().isDestructive());
    annotations.put("idempotentHint", spec.effect().isIdempotent());
    // Code on a live client can reach whatever its host can.
    annotations.put("openWorldHint", spec.effect() == ToolSpec.Effect.RUNS_CODE);

    Map<String, Object> tool = new LinkedHashMap<>();
    tool.put("name", spec.name());
    tool.put("title", spec.title());
    tool.put("description", spec.description());
    tool.put("inputSchema", spec.inputSchema());
    tool.put("annotations", annotations);
    return tool;
  }
}
