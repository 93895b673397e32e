package warden.server.transport;

import java.nio.ByteBuffer;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import warden.server.tools.Json;

/** An HTTP request that is turned away: a status, and a JSON-RPC error that says why. */
public final class HttpRefusal extends RuntimeException {
  private final int status;
  private final Message.Invalid message;

  HttpRefusal(int status, Message.Invalid message) {
    super(message.error().text(), null, false, false);
    this.status = status;
    this.message = message;
  }

  public HttpRefusal(int status, String text) {
    this(status, new Message.Invalid(null, new RpcError(RpcError.INVALID_REQUEST, text)));
  }

  public void send(Response response, Callback callback) {
    response.setStatus(status);
    response.getHeaders().put(HttpHeader.CONTENT_TYPE, HttpReply.JSON);
    byte[] body = Json.MAPPER.writeValueAsBytes(message.response());
    response.write(true, ByteBuffer.wrap(body), callback);
  }
}
