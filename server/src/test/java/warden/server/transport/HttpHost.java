package warden.server.transport;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.Socket;
import java.net.URI;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import tools.jackson.databind.JsonNode;
import warden.server.cli.Server;
import warden.server.cli.TestServer;
import warden.server.jobs.Job;
import warden.server.tools.Json;

/** An HTTP server in this JVM, and a host on bare sockets, which can send what no client would. */
final class HttpHost implements AutoCloseable {
  static final String TOKEN = "the-token";

  final Server parts;
  private final HttpServer server;
  private final URI address;

  HttpHost(String... options) throws IOException {
    parts = TestServer.start(TestServer.newHome(), options);
    server =
        new HttpServer(
            parts.toolbox(),
            parts::newSession,
            parts.newStatelessSession(),
            TOKEN,
            new HttpOptions(0, parts.messageBytes(), 100, HttpOptions.DEFAULT.longestIdle()));
    address = server.start();
  }

  int port() {
    return address.getPort();
  }

  /** A host of that version, with a session if the version has them. */
  Caller connect(String version) throws IOException {
    if (version.equals(TestHost.STATELESS)) {
      return new Caller(version, null);
    }
    Map<String, ?> hello =
        Map.of(
            "protocolVersion", version,
            "capabilities", Map.of(),
            "clientInfo", Map.of("name", "test", "version", "1"));
    Answer answer = new Caller(null, null).request(0, "initialize", hello, Map.of()).send();
    assertEquals(version, answer.last().at("/result/protocolVersion").asString());
    return new Caller(version, answer.headers().get("Mcp-Session-Id"));
  }

  /** Waits until {@code count} jobs have been started, and gives the newest. */
  Job awaitJobs(int count) throws InterruptedException {
    while (parts.jobs().all().size() < count) {
      Thread.sleep(5);
    }
    return parts.jobs().all().getFirst();
  }

  @Override
  public void close() {
    try (parts) {
      server.stop(parts::stopWork);
    }
  }

  final class Caller {
    private final String version;
    private final String session;

    private Caller(String version, String session) {
      this.version = version;
      this.session = session;
    }

    Draft post(String body) {
      return new Draft(body).with("MCP-Protocol-Version", version).with("Mcp-Session-Id", session);
    }

    Draft request(Object id, String method, Map<String, ?> params, Map<String, ?> meta) {
      Map<String, Object> allMeta = new HashMap<>(meta);
      if (TestHost.STATELESS.equals(version)) {
        allMeta.putIfAbsent("io.modelcontextprotocol/protocolVersion", version);
        allMeta.put("io.modelcontextprotocol/clientCapabilities", Map.of());
      }
      Map<String, Object> all = new HashMap<>(params);
      all.put("_meta", allMeta);
      Map<String, ?> message = Map.of("jsonrpc", "2.0", "id", id, "method", method, "params", all);
      return post(Json.MAPPER.writeValueAsString(message))
          .with("Mcp-Method", method)
          .with("Mcp-Name", (String) params.get("name"));
    }

    Draft call(String tool, Map<String, ?> arguments) {
      return request("call", "tools/call", TestHost.callOf(tool, arguments), Map.of());
    }

    /** run-with-timeout with a deadline that no test reaches. */
    Draft run(Object id, String code, Map<String, ?> meta) {
      Map<String, ?> arguments = Map.of("code", code, "timeoutSec", 50);
      return request(id, "tools/call", TestHost.callOf("run-with-timeout", arguments), meta);
    }

    Draft run(String code) {
      return run("run", code, Map.of());
    }

    Draft cancel(int id) {
      return post(
          "{\"jsonrpc\":\"2.0\",\"method\":\"notifications/cancelled\",\"params\":{\"requestId\":%s}}"
              .formatted(id));
    }
  }

  /** A request that is right until a test changes it. */
  final class Draft {
    private final Map<String, String> headers = new LinkedHashMap<>();
    private final byte[] body;
    private String target = "POST /mcp";

    private Draft(String text) {
      body = text.getBytes(UTF_8);
      headers.put("Host", address.getAuthority());
      headers.put("Authorization", "Bearer " + TOKEN);
      headers.put("Content-Type", "application/json");
      headers.put("Accept", "application/json, text/event-stream");
      headers.put("Content-Length", String.valueOf(body.length));
    }

    /** A null value takes the header out. */
    Draft with(String header, String value) {
      headers.compute(header, (_, _) -> value);
      return this;
    }

    Draft to(String methodAndPath) {
      target = methodAndPath;
      return this;
    }

    Answer send() throws IOException {
      try (Pending pending = start()) {
        return pending.read();
      }
    }

    Pending start() throws IOException {
      StringBuilder head = new StringBuilder(target + " HTTP/1.1\r\n");
      headers.forEach((name, value) -> head.append(name + ": " + value + "\r\n"));
      byte[] start = (head + "\r\n").getBytes(UTF_8);
      Socket socket = new Socket(address.getHost(), address.getPort());
      socket
          .getOutputStream()
          .write(ByteBuffer.allocate(start.length + body.length).put(start).put(body).array());
      return new Pending(socket, new BufferedInputStream(socket.getInputStream()));
    }
  }

  record Pending(Socket socket, InputStream in) implements AutoCloseable {
    Answer read() throws IOException {
      int status = Integer.parseInt(line().split(" ", -1)[1]);
      Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
      for (String line = line(); !line.isEmpty(); line = line()) {
        String[] field = line.split(": ", 2);
        headers.put(field[0], field[1]);
      }
      ByteArrayOutputStream body = new ByteArrayOutputStream();
      if (headers.containsKey("Transfer-Encoding")) {
        for (int size; (size = Integer.parseInt(line(), 16)) > 0; line()) {
          body.writeBytes(in.readNBytes(size));
        }
      } else {
        body.writeBytes(
            in.readNBytes(Integer.parseInt(headers.getOrDefault("Content-Length", "0"))));
      }
      Answer answer = new Answer(status, headers, body.toString(UTF_8));
      assertFalse(TestHost.JAVA_NAME.matcher(headers + answer.body()).find(), answer::toString);
      return answer;
    }

    /** Reads on until a line has this text. */
    void skipTo(String text) throws IOException {
      while (!line().contains(text)) {}
    }

    private String line() throws IOException {
      StringBuilder line = new StringBuilder();
      for (int c = in.read(); c != '\n'; c = in.read()) {
        if (c < 0) {
          throw new EOFException();
        }
        line.append((char) c);
      }
      return line.toString().strip();
    }

    @Override
    public void close() throws IOException {
      socket.close();
    }
  }

  record Answer(int status, Map<String, String> headers, String body) {
    List<JsonNode> messages() {
      if (headers.get("Content-Type").equals("application/json")) {
        return List.of(Json.MAPPER.readTree(body));
      }
      assertEquals("text/event-stream", headers.get("Content-Type"));
      return body.lines()
          .filter(line -> line.startsWith("data: "))
          .map(line -> Json.MAPPER.readTree(line.substring("data: ".length())))
          .toList();
    }

    JsonNode last() {
      return messages().getLast();
    }

    JsonNode reply() {
      return last().at("/result/structuredContent");
    }
  }
}
