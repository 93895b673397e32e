package warden.server.clients.live;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;
import warden.server.Expect;

/** A host that speaks the protocol by hand, so that a test decides each of its words. */
final class FakeHost implements WebSocket.Listener, AutoCloseable {
  private static final HttpClient HTTP =
      HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build();
  private static final String NONCE = "0123456789abcdef";

  private final BlockingQueue<JsonNode> inbox = new LinkedBlockingQueue<>();
  private final StringBuilder partial = new StringBuilder();
  private final TestBridge bridge;
  private final WebSocket socket;
  private long sent;
  private long received;

  /** {@code origin} is empty for none. */
  FakeHost(TestBridge bridge, String origin) {
    this.bridge = bridge;
    WebSocket.Builder builder = HTTP.newWebSocketBuilder();
    if (!origin.isEmpty()) {
      builder.header("Origin", origin);
    }
    URI address = URI.create("ws://127.0.0.1:" + bridge.settings().firstPort() + "/warden");
    socket = builder.buildAsync(address, this).join();
  }

  static FakeHost attached(TestBridge bridge, String name) throws IOException {
    FakeHost host = new FakeHost(bridge, "");
    host.attach(name, host.greet(bridge.token()).proof("host"));
    host.expect("welcome");
    return host;
  }

  Handshake greet(String token) {
    sendText(Expect.json("{type: 'hello', protocol: 1, nonce: '" + NONCE + "'}").toString());
    String nonce = expect("challenge").get("nonce").asString();
    return new Handshake(token, bridge.settings().firstPort(), NONCE, nonce);
  }

  /** A null proof is left out. */
  void attach(String name, String proof) {
    ObjectNode attach =
        (ObjectNode)
            Expect.json(
                """
                {type: 'attach', ack: 0, kind: 'studio', description: 'A place', threadContext: 5,
                 approved: true, undo: true, howToApprove: 'Press the button.'}
                """);
    if (proof != null) {
      attach.put("proof", proof);
    }
    sendText(attach.put("name", name).toString());
  }

  /** Sends lenient JSON as the next numbered message. */
  void send(String message) {
    sendText(
        ((ObjectNode) Expect.json(message)).put("seq", ++sent).put("ack", received).toString());
  }

  void report(String jobId, String fields) {
    send(
        "{type: 'report', job: '%s', started: true, threads: 0, connections: 0, cpuSeconds: 0, %s}"
            .formatted(jobId, fields));
  }

  /** Sends the last numbered message's number again with the next. */
  void rewind() {
    sent--;
  }

  /** In pieces, since the JDK's client garbles a frame some 32 MiB into one call. */
  void sendText(String text) {
    int start = 0;
    do {
      int end = Math.min(start + (1 << 20), text.length());
      socket
          .sendText(text.substring(start, end), end == text.length())
          .exceptionally(_ -> socket)
          .join();
      start = end;
    } while (start < text.length());
  }

  WebSocket socket() {
    return socket;
  }

  /** The next message, which must be of this type. The socket's end is one of type "closed". */
  JsonNode expect(String type) {
    try {
      JsonNode message = inbox.poll(30, TimeUnit.SECONDS);
      assertNotNull(message, "no " + type);
      assertEquals(type, message.get("type").asString(), message::toString);
      received = message.path("seq").asLong(received);
      return message;
    } catch (InterruptedException interrupted) {
      throw new AssertionError(interrupted);
    }
  }

  @Override
  public CompletionStage<?> onText(WebSocket from, CharSequence text, boolean last) {
    partial.append(text);
    if (last) {
      JsonNode frame = Expect.json(partial.toString());
      partial.setLength(0);
      if (frame.has("type")) {
        inbox.add(frame);
      }
    }
    from.request(1);
    return null;
  }

  @Override
  public CompletionStage<?> onClose(WebSocket from, int status, String reason) {
    inbox.add(Wire.message("closed"));
    return null;
  }

  @Override
  public void onError(WebSocket from, Throwable error) {
    inbox.add(Wire.message("closed"));
  }

  @Override
  public void close() {
    socket.abort();
  }
}
