package warden.server.transport;

import io.modelcontextprotocol.modern.JsonRpc;
import io.modelcontextprotocol.modern.McpStdio;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A JSON-RPC message from the host, of any protocol version. */
sealed interface Message {
  record Request(Object id, String method, @Nullable Object params) implements Message {
    /** The protocol version that a request of the stateless era names. */
    @Nullable Object version() {
      return meta(params, "io.modelcontextprotocol/protocolVersion");
    }

    boolean isStateless() {
      return version() != null || method.equals("server/discover");
    }
  }

  record Notification(String method, @Nullable Object params) implements Message {}

  /** The server asks nothing, so it has no use for one. */
  record Response() implements Message {}

  record Invalid(@Nullable Object id, RpcError error) implements Message {
    Object response() {
      return JsonRpc.JSONRPCResponse.error(
          id, new JsonRpc.JSONRPCResponse.JSONRPCError(error.code(), error.text()));
    }
  }

  /** Only 2025-03-26 has these. */
  record Batch(List<Message> messages) implements Message {}

  static Message of(@Nullable Object json) {
    if (!(json instanceof Map<?, ?> fields)) {
      return invalid(null, "a message must be a JSON object");
    }
    if (!fields.containsKey("method")
        && (fields.containsKey("result") || fields.containsKey("error"))) {
      return new Response();
    }
    Object id = id(fields.get("id"));
    Object params = fields.get("params");
    if (id == null && fields.containsKey("id")) {
      return invalid(null, "\"id\" must be a string or an integer");
    }
    if (!"2.0".equals(fields.get("jsonrpc"))) {
      return invalid(id, "\"jsonrpc\" must be \"2.0\"");
    }
    if (!(fields.get("method") instanceof String method) || method.isBlank()) {
      return invalid(id, "\"method\" must be the name of a method");
    }
    if (id == null) {
      return new Notification(method, params);
    }
    if (params != null && !(params instanceof Map)) {
      return new Invalid(
          id, new RpcError(RpcError.INVALID_PARAMS, "Invalid params: they must be an object"));
    }
    return new Request(id, method, params);
  }

  static Invalid invalid(@Nullable Object id, String problem) {
    return new Invalid(id, new RpcError(RpcError.INVALID_REQUEST, "Invalid request: " + problem));
  }

  /** A request id as a String or a Long, so that equal ids are equal keys; null if it is none. */
  static @Nullable Object id(@Nullable Object json) {
    Object id = json == null ? null : McpStdio.idKey(json);
    return id instanceof String || id instanceof Long ? id : null;
  }

  /** An entry of {@code params._meta}. */
  static @Nullable Object meta(@Nullable Object params, String key) {
    return params instanceof Map<?, ?> fields && fields.get("_meta") instanceof Map<?, ?> meta
        ? meta.get(key)
        : null;
  }
}
