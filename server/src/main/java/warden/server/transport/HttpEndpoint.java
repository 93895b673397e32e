package warden.server.transport;

import static org.eclipse.jetty.http.HttpStatus.BAD_REQUEST_400;

import io.modelcontextprotocol.spec.HttpHeaders;
import io.modelcontextprotocol.spec.McpSchema;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import org.eclipse.jetty.http.HttpField;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.BufferUtil;
import org.eclipse.jetty.util.Callback;
import org.jspecify.annotations.Nullable;

/** MCP's Streamable HTTP: reads each request, and hands it to its session or serves it alone. */
final class HttpEndpoint extends Handler.Abstract {
  static final String PATH = "/mcp";

  private final MessageParser parser;
  private final HttpSessions sessions;
  private final Era statelessEra;

  HttpEndpoint(int messageBytes, HttpSessions sessions, Era statelessEra) {
    this.parser = new MessageParser(messageBytes, "request body");
    this.sessions = sessions;
    this.statelessEra = statelessEra;
  }

  @Override
  public boolean handle(Request request, Response response, Callback callback) {
    // Past the limit the body is read but not kept: a host that is cut off while it writes would
    // never see the error.
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    Content.Sink keep =
        (_, bytes, next) -> {
          if (body.size() <= parser.limit()) {
            body.writeBytes(BufferUtil.toArray(bytes));
          }
          next.succeeded();
        };
    Exchange exchange = new Exchange(request, response, callback);
    Content.copy(
        request, keep, Callback.from(() -> exchange.answer(body), _ -> exchange.refuseBody()));
    return true;
  }

  private final class Exchange {
    private final Request request;
    private final Response response;
    private final Callback callback;
    private final @Nullable String sessionId;
    private final @Nullable String version;

    Exchange(Request request, Response response, Callback callback) {
      this.request = request;
      this.response = response;
      this.callback = callback;
      this.sessionId = request.getHeaders().get(HttpHeaders.MCP_SESSION_ID);
      this.version = request.getHeaders().get(HttpHeaders.PROTOCOL_VERSION);
    }

    void answer(ByteArrayOutputStream body) {
      try {
        route(body.toByteArray());
      } catch (HttpRefusal refusal) {
        refusal.send(response, callback);
      } catch (RuntimeException | VirtualMachineError fault) {
        callback.failed(fault);
      }
    }

    void refuseBody() {
      new HttpRefusal(BAD_REQUEST_400, "The request body was damaged, cut short, or stalled.")
          .send(response, callback);
    }

    private void route(byte[] body) {
      if (!PATH.equals(Request.getPathInContext(request))) {
        throw new HttpRefusal(HttpStatus.NOT_FOUND_404, "Nothing is here; MCP is at " + PATH + ".");
      }
      if (request.getMethod().equals("POST")) {
        post(parse(body));
      } else if (request.getMethod().equals("DELETE") && sessionId != null) {
        sessions.close(sessionId);
        response.setStatus(HttpStatus.NO_CONTENT_204);
        callback.succeeded();
      } else {
        // GET would open a stream for messages that answer no request, and there are none.
        response.getHeaders().put(HttpHeader.ALLOW, "POST, DELETE");
        throw new HttpRefusal(
            HttpStatus.METHOD_NOT_ALLOWED_405,
            "Send each message with POST. DELETE, with an Mcp-Session-Id header, ends a session.");
      }
    }

    private Message parse(byte[] body) {
      String type = request.getHeaders().get(HttpHeader.CONTENT_TYPE);
      if (!HttpReply.JSON.equalsIgnoreCase(HttpField.stripParameters(type))) {
        throw new HttpRefusal(
            HttpStatus.UNSUPPORTED_MEDIA_TYPE_415, "Content-Type must be " + HttpReply.JSON + ".");
      }
      if (body.length > parser.limit()) {
        throw new HttpRefusal(
            HttpStatus.PAYLOAD_TOO_LARGE_413, parser.tooLong(new ByteArrayInputStream(body)));
      }
      return parser.parse(body);
    }

    private void post(Message message) {
      boolean versionHasSessions = version == null || HandshakeEra.VERSIONS.contains(version);
      if (message instanceof Message.Invalid invalid) {
        throw new HttpRefusal(BAD_REQUEST_400, invalid);
      } else if (message instanceof Message.Request call && call.isStateless()) {
        serveAlone(call);
      } else if (message instanceof Message.Request call
          && call.method().equals(McpSchema.METHOD_INITIALIZE)) {
        openSession(call);
      } else if (sessionId == null && !versionHasSessions) {
        serveAlone(message);
      } else if (sessionId == null) {
        throw badRequest(message, "the Mcp-Session-Id header is missing; initialize gives one");
      } else if (!versionHasSessions) {
        throw badRequest(
            message, "in a session, MCP-Protocol-Version must be one of " + HandshakeEra.VERSIONS);
      } else {
        serveInSession(sessions.use(sessionId), message);
      }
    }

    private void serveAlone(Message message) {
      HttpReply reply = new HttpReply(request, response, callback, StatelessHttp::statusOf);
      if (message instanceof Message.Request call) {
        StatelessHttp.checkHeaders(request.getHeaders(), call);
        reply.hold(statelessEra.serve(call, reply)::dispose);
      } else if (message instanceof Message.Notification) {
        // Not even a cancellation counts: with no session, its id could be any host's.
        reply.finish(null);
      } else {
        throw badRequest(message, "with no session, send one request or one notification");
      }
    }

    private void openSession(Message.Request initialize) {
      String id = sessions.open();
      response.getHeaders().put(HttpHeaders.MCP_SESSION_ID, id);
      serveInSession(sessions.use(id), initialize);
    }

    private void serveInSession(Dispatcher session, Message message) {
      HttpReply reply = new HttpReply(request, response, callback, _ -> HttpStatus.OK_200);
      session.accept(message, reply);
      // In this era only a notification cancels.
      reply.hold(() -> {});
    }
  }

  private static HttpRefusal badRequest(Message message, String problem) {
    Object id = message instanceof Message.Request call ? call.id() : null;
    return new HttpRefusal(BAD_REQUEST_400, Message.invalid(id, problem));
  }
}
