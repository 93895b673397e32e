package warden.server.transport;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import reactor.core.Disposable;
import reactor.core.Disposables;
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

  /** Hears how a call goes, from any thread. Unless it is cancelled, it ends exactly once. */
  interface Listener {
    /** Each second, if the request has a progress token. */
    void onProgress(Progress.Report report);

    void onResult(Map<String, Object> result);

    void onError(RpcError error);
  }

  /** Calls a tool. Disposing of the result cancels the call. */
  Disposable call(@Nullable Object params, Listener listener) {
    try {
      return start(params, listener);
    } catch (Refusal unknownTool) {
      listener.onError(new RpcError(RpcError.INVALID_PARAMS, unknownTool.reason()));
    } catch (RuntimeException | VirtualMachineError failure) {
      listener.onError(RpcError.of(failure));
    }
    return Disposables.disposed();
  }

  private Disposable start(@Nullable Object params, Listener listener) {
    if (!(params instanceof Map<?, ?> fields && fields.get("name") instanceof String name)) {
      throw new RpcError(RpcError.INVALID_PARAMS, "params.name must be the name of a tool");
    }
    Object given = fields.get("arguments");
    if (!((given == null ? Map.of() : given) instanceof Map<?, ?> arguments)) {
      throw new RpcError(RpcError.INVALID_PARAMS, "params.arguments must be an object");
    }
    Call call = new Call(session);
    CompletableFuture<Reply> reply = toolbox.call(name, arguments, call);
    Progress progress = new Progress(call, listener::onProgress);
    Object token = Message.meta(params, "progressToken");
    if (token != null && !reply.isDone()) {
      progress.start(token);
    }
    var _ =
        reply
            .thenApply(ToolMethods::result)
            .whenComplete(
                (result, failure) -> {
                  progress.stop();
                  if (failure == null) {
                    listener.onResult(result);
                  } else {
                    listener.onError(RpcError.of(failure));
                  }
                });
    return () -> {
      progress.stop();
      if (!reply.isDone()) {
        call.cancel();
      }
    };
  }

  private static Map<String, Object> result(Reply reply) {
    Map<String, Object> result = new LinkedHashMap<>();
    Map<String, Object> text = new LinkedHashMap<>();
    text.put("type", "text");
    text.put("text", reply.toJson());
    result.put("content", List.of(text));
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
