package warden.server.transport;

import io.modelcontextprotocol.modern.JsonRpc;
import io.modelcontextprotocol.modern.server.transport.McpHeaderDecoder;
import io.modelcontextprotocol.spec.HttpHeaders;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpStatus;
import org.jspecify.annotations.Nullable;

/** What 2026-07-28 asks of HTTP: headers that mirror the body, and a status for each error. */
final class StatelessHttp {
  private StatelessHttp() {}

  /** Throws a {@link HttpRefusal} unless the headers say what the body says. */
  static void checkHeaders(HttpFields headers, Message.Request request) {
    check(headers, request, HttpHeaders.PROTOCOL_VERSION, request.version(), value -> value);
    check(headers, request, "Mcp-Method", request.method(), value -> value);
    if (request.method().equals(ToolMethods.CALL) && request.params() instanceof Map<?, ?> params) {
      check(headers, request, "Mcp-Name", params.get("name"), McpHeaderDecoder::decodeValue);
    }
  }

  static int statusOf(Object response) {
    if (!(response instanceof JsonRpc.JSONRPCResponse reply) || reply.error() == null) {
      return HttpStatus.OK_200;
    }
    return switch (reply.error().code()) {
      case RpcError.METHOD_NOT_FOUND -> HttpStatus.NOT_FOUND_404;
      case RpcError.INTERNAL_ERROR -> HttpStatus.INTERNAL_SERVER_ERROR_500;
      default -> HttpStatus.BAD_REQUEST_400;
    };
  }

  /** A body that lacks the value is at fault itself, and gets the era's own error. */
  private static void check(
      HttpFields headers,
      Message.Request request,
      String name,
      @Nullable Object inBody,
      UnaryOperator<String> decode) {
    if (!(inBody instanceof String)) {
      return;
    }
    List<String> values = headers.getValuesList(name);
    if (values.size() != 1) {
      throw mismatch(request, name + (values.isEmpty() ? " is missing" : " is given twice"));
    }
    String value;
    try {
      value = decode.apply(values.getFirst());
    } catch (IllegalArgumentException malformed) {
      throw mismatch(request, name + " is not well encoded");
    }
    if (!inBody.equals(value)) {
      throw mismatch(request, name + " is \"" + values.getFirst() + "\", unlike in the body");
    }
  }

  private static HttpRefusal mismatch(Message.Request request, String problem) {
    RpcError error = new RpcError(RpcError.HEADER_MISMATCH, "Header mismatch: " + problem);
    return new HttpRefusal(HttpStatus.BAD_REQUEST_400, new Message.Invalid(request.id(), error));
  }
}
