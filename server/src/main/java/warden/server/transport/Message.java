package warden.server.transport;

import io.modelcontextprotocol.modern.McpStdio;
import java.io.InputStream;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import warden.server.tools.Json;

/** A JSON-RPC message from the host, of any protocol version. */
sealed interface Message {
  record Request(Object id, String method, @Nullable Object params) implements Message {}

  record Notification(String method, @Nullable Object params) implements Message {}

  /** The server asks nothing, so it has no use for one. */
  record Response() implements Message {}

  record Invalid(@Nullable Object id, RpcError error) implements Message {}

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

  /**
   * The id of a message that cannot be taken whole, if it stands before any damage. Other values
   * are skipped, not stored.
   */
  static @Nullable Object salvageId(InputStream json) {
    try (JsonParser parser = Json.MAPPER.createParser(json)) {
      if (parser.nextToken() == JsonToken.START_OBJECT) {
        for (String name = parser.nextName(); name != null; name = parser.nextName()) {
          JsonToken value = parser.nextToken();
          if (name.equals("id") && value != null && value.isScalarValue()) {
            return id(
                value == JsonToken.VALUE_STRING ? parser.getString() : parser.getNumberValue());
          }
          parser.skipChildren();
        }
      }
      return null;
    } catch (JacksonException damaged) {
      return null;
    }
  }

  /** An entry of {@code params._meta}. */
  static @Nullable Object meta(@Nullable Object params, String key) {
    return params instanceof Map<?, ?> fields && fields.get("_meta") instanceof Map<?, ?> meta
        ? meta.get(key)
        : null;
  }
}
