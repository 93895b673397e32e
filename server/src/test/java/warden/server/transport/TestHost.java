package warden.server.transport;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import warden.server.cli.Server;
import warden.server.cli.TestServer;
import warden.server.jobs.JobRegistry;
import warden.server.tools.Json;

/** A whole server in this JVM, and the host's end of its pipes. It reads only when asked to. */
public final class TestHost implements AutoCloseable {
  public static final String HANDSHAKE = "2025-11-25";
  public static final String STATELESS = "2026-07-28";

  static final Pattern JAVA_NAME =
      Pattern.compile(
          "Exception|\\bjava\\.|jackson|[Jj]etty|warden\\.(luau|roblox|server)|McpSchema");

  private final String version;
  private final Server parts;
  private final OutputStream toServer;
  private final BufferedReader fromServer;
  private int lastId;

  public TestHost() {
    this(HANDSHAKE);
  }

  public TestHost(String version, String... options) {
    this(version, TestServer.start(TestServer.newHome(), options));
  }

  public TestHost(String version, Server parts) {
    this.parts = parts;
    this.version = version;
    Pipe requests = pipe();
    Pipe responses = pipe();
    toServer = Channels.newOutputStream(requests.sink());
    fromServer =
        new BufferedReader(
            new InputStreamReader(Channels.newInputStream(responses.source()), UTF_8.newDecoder()));

    OutputStream out = Channels.newOutputStream(responses.sink());
    StdioServer server =
        new StdioServer(
            parts.toolbox(),
            parts.newSession(),
            parts.messageBytes(),
            Channels.newInputStream(requests.source()),
            out);
    FutureTask<Void> serving =
        new FutureTask<>(
            () -> {
              try (out;
                  parts) {
                server.serve(parts::stopWork);
              }
              return null;
            });
    Thread.ofPlatform().daemon().start(serving);
  }

  public JobRegistry jobs() {
    return parts.jobs();
  }

  public String newestJobId() {
    return jobs().all().getFirst().id();
  }

  /** The reply of run-with-timeout, with its defaults. */
  public JsonNode run(String code) {
    return call("run-with-timeout", Map.of("code", code)).get("structuredContent");
  }

  /** The result of a call, which must give the same object as text and as structured content. */
  public JsonNode call(String tool, Map<String, ?> arguments) {
    JsonNode result = request("tools/call", callOf(tool, arguments)).get("result");
    assertEquals(
        result.get("structuredContent"),
        Json.MAPPER.readTree(result.at("/content/0/text").asString()));
    return result;
  }

  /** Sends a request, whose response must be the next message. */
  public JsonNode request(String method, Map<String, ?> params) {
    String id = "request-" + ++lastId;
    send(id, method, params, Map.of());
    JsonNode response = next();
    assertEquals(id, response.path("id").asString(), response::toString);
    return response;
  }

  public void send(Object id, String method, Map<String, ?> params, Map<String, ?> meta) {
    Map<String, Object> allMeta = new HashMap<>(meta);
    if (version.equals(STATELESS)) {
      allMeta.put("io.modelcontextprotocol/protocolVersion", version);
      allMeta.put("io.modelcontextprotocol/clientCapabilities", Map.of());
    }
    Map<String, Object> all = new HashMap<>(params);
    if (!allMeta.isEmpty()) {
      all.put("_meta", allMeta);
    }
    sendJson(Map.of("jsonrpc", "2.0", "id", id, "method", method, "params", all));
  }

  /** Starts run-with-timeout with a deadline that no test reaches. */
  public void startRun(Object id, String code, Map<String, ?> meta) {
    send(
        id, "tools/call", callOf("run-with-timeout", Map.of("code", code, "timeoutSec", 50)), meta);
  }

  public void sendNotification(String method, Map<String, ?> params) {
    sendJson(Map.of("jsonrpc", "2.0", "method", method, "params", params));
  }

  public void sendLine(String line) {
    sendBytes((line + "\n").getBytes(UTF_8));
  }

  public void sendBytes(byte[] bytes) {
    try {
      toServer.write(bytes);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  public JsonNode next() {
    String line = nextLine();
    assertNotNull(line, "the server has stopped");
    assertFalse(JAVA_NAME.matcher(line).find(), line);
    return Json.MAPPER.readTree(line);
  }

  /** Null once the server has stopped. */
  public String nextLine() {
    try {
      return fromServer.readLine();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  public void closeInput() throws IOException {
    toServer.close();
  }

  @Override
  public void close() throws IOException {
    toServer.close();
    fromServer.transferTo(Writer.nullWriter());
    fromServer.close();
  }

  public static Map<String, ?> callOf(String tool, Map<String, ?> arguments) {
    return Map.of("name", tool, "arguments", arguments);
  }

  private void sendJson(Object message) {
    sendBytes(Json.MAPPER.writeValueAsBytes(message));
    sendLine("");
  }

  private static Pipe pipe() {
    try {
      return Pipe.open();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
