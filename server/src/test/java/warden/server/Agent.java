package warden.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static warden.server.Expect.assertFields;

import java.io.IOException;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import warden.server.cli.Server;
import warden.server.cli.TestServer;
import warden.server.home.Home;
import warden.server.tools.Json;
import warden.server.tools.ToolLimits;
import warden.server.transport.TestHost;

/** Calls tools through real messages, and checks what must hold of every reply. */
@SuppressWarnings("AnnotateFormatMethod") // Its annotations are not on the class path.
public final class Agent implements AutoCloseable {
  private final TestHost host;
  private boolean closed;

  public Agent(String... options) {
    this(TestServer.newHome(), options);
  }

  public Agent(Home home, String... options) {
    this(TestServer.start(home, options));
  }

  public Agent(Server server) {
    host = new TestHost(TestHost.HANDSHAKE, server);
  }

  public TestHost host() {
    return host;
  }

  /**
   * The reply to a call that must succeed. Its arguments are lenient JSON, with a format's gaps.
   */
  public JsonNode call(String tool, String arguments, Object... values) {
    return reply(tool, parse(arguments, values), false);
  }

  /** The error of a call that must be refused. */
  public String refusal(String tool, String arguments, Object... values) {
    JsonNode reply = reply(tool, parse(arguments, values), true);
    assertFields("{jobId: null}", reply);
    return reply.get("error").asString();
  }

  public JsonNode run(String code) {
    return host.run(code);
  }

  public JsonNode runOn(String client, String code) {
    return host.call("run-with-timeout", Map.of("code", code, "client", client, "timeoutSec", 50))
        .get("structuredContent");
  }

  /** Starts a job in the background, and gives its id. */
  public String defer(String code) {
    return reply("run-deferred", Map.of("code", code), false).get("jobId").asString();
  }

  public JsonNode job(String jobId) {
    return call("get-job", "{jobId: '%s'}", jobId);
  }

  /** The job, once its main thread has ended. */
  public JsonNode await(String jobId) {
    return call("get-job", "{jobId: '%s', waitSec: 50}", jobId);
  }

  public JsonNode reply(String tool, Map<String, ?> arguments, boolean isError) {
    JsonNode result = host.call(tool, arguments);
    JsonNode reply = result.get("structuredContent");
    assertEquals(isError, result.get("isError").asBoolean(), reply::toString);
    int bytes = result.at("/content/0/text").asString().getBytes(UTF_8).length;
    assertTrue(bytes <= ToolLimits.DEFAULT.replyBytes(), () -> bytes + " bytes");
    assertNoNulls(reply);
    return reply;
  }

  @Override
  public void close() throws IOException {
    if (!closed) {
      closed = true;
      host.close();
    }
  }

  public static void assertNoNulls(JsonNode json) {
    assertFalse(json.isNull());
    json.forEach(Agent::assertNoNulls);
  }

  private static Map<String, ?> parse(String arguments, Object... values) {
    return Json.MAPPER
        .readerForMapOf(Object.class)
        .readValue(Expect.json(arguments.formatted(values)));
  }
}
