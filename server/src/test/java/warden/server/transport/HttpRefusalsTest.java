package warden.server.transport;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static warden.server.Expect.assertFields;
import static warden.server.Expect.assertMentions;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import warden.server.transport.HttpHost.Answer;
import warden.server.transport.HttpHost.Caller;
import warden.server.transport.HttpHost.Draft;

/** Each bad request gets a status and a JSON-RPC error that names the cause, and runs nothing. */
class HttpRefusalsTest {
  @AutoClose private final HttpHost host;
  private final Caller stateless;
  private final Caller inSession;

  HttpRefusalsTest() throws IOException {
    host = new HttpHost();
    stateless = host.connect(TestHost.STATELESS);
    inSession = host.connect(TestHost.HANDSHAKE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Authorization |                                | 401 | no bearer token
          Authorization | Basic the-token                | 401 | no bearer token
          Authorization | Bearer wrong                   | 401 | token is wrong
          Authorization | Bearer the-toke                | 401 | token is wrong
          Authorization | Bearer THE-TOKEN               | 401 | token is wrong
          Origin        | https://example.com            | 403 | Origin
          Origin        | null                           | 403 | Origin
          Origin        | http://127.0.0.1:1             | 403 | Origin
          Host          | example.com                    | 403 | Host
          Host          | localhost.example.com:80       | 403 | Host
          Host          |                                | 400 | Invalid HTTP request
          Content-Type  | text/plain                     | 415 | application/json
          Content-Type  |                                | 415 | application/json
          Content-Length | many                          | 400 | Invalid HTTP request
          """)
  void aHeaderIsWrong(String header, String value, int status, String cause) throws IOException {
    for (Caller caller : List.of(stateless, inSession)) {
      Answer answer = assertRefused(status, cause, caller.run("return").with(header, value));
      assertEquals(status == 401, answer.headers().containsKey("WWW-Authenticate"));
    }
  }

  @Test
  void theTokenIsNeededForEveryMethodAndPath() throws IOException {
    for (String target : List.of("GET /mcp", "DELETE /mcp", "OPTIONS /mcp", "GET /")) {
      assertRefused(
          401, "--print-token", inSession.post("").to(target).with("Authorization", null));
    }
  }

  @Test
  void theServersOwnOriginAndOtherSpellingsAreTaken() throws IOException {
    String name = "localhost:" + host.port();
    Draft draft =
        stateless
            .run("return 1")
            .with("Host", name)
            .with("Origin", "http://" + name)
            .with("Authorization", "bearer " + HttpHost.TOKEN)
            .with("Content-Type", "application/json; charset=utf-8")
            .with("Mcp-Name", "=?base64?cnVuLXdpdGgtdGltZW91dA==?=");
    assertFields("{result: 1}", draft.send().reply());
  }

  @ParameterizedTest
  @CsvSource({
    "MCP-Protocol-Version,",
    "MCP-Protocol-Version, 2025-11-25",
    "Mcp-Method,",
    "Mcp-Method, tools/list",
    "Mcp-Name,",
    "Mcp-Name, run-deferred",
    "Mcp-Name, =?base64?%%%?="
  })
  void aStatelessHeaderDoesNotMirrorTheBody(String header, String value) throws IOException {
    Answer answer = assertRefused(400, header, stateless.run("return").with(header, value));
    assertFields("{code: -32020}", answer.last().get("error"));
    assertFields("{id: 'run'}", answer.last());
  }

  @Test
  void theStatelessEraGivesEachErrorAStatus() throws IOException {
    assertRefused(404, "not found", stateless.request(1, "ping", Map.of(), Map.of()));
    assertRefused(400, "run-with-timeout", stateless.call("run-with-timeot", Map.of()));
    String bare = "{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"m\",\"params\":{}}";
    assertRefused(400, "_meta", stateless.post(bare).with("Mcp-Method", "m"));
    assertRefused(400, "one request", stateless.post("[{\"jsonrpc\":\"2.0\",\"method\":\"m\"}]"));
    Map<String, ?> future = Map.of("io.modelcontextprotocol/protocolVersion", "2099-01-01");
    Draft draft = stateless.run(1, "return", future).with("MCP-Protocol-Version", "2099-01-01");
    Answer answer = assertRefused(400, "Unsupported", draft);
    assertMentions(answer.last().at("/error/data/supported").toString(), TestHost.STATELESS);
    assertNull(answer.headers().get("Mcp-Session-Id"));
  }

  @Test
  void aSessionIsMissingUnknownOrOfAnotherVersion() throws IOException {
    assertRefused(400, "Mcp-Session-Id", inSession.run("return").with("Mcp-Session-Id", null));
    assertRefused(404, "initialize", inSession.run("return").with("Mcp-Session-Id", "other"));
    assertRefused(400, "2025-11-25", inSession.run("return").with("MCP-Protocol-Version", "1"));
  }

  @Test
  void thePathOrTheMethodIsWrong() throws IOException {
    assertRefused(404, "/mcp", stateless.run("return").to("POST /sse"));
    assertRefused(400, "Invalid HTTP request", stateless.run("return").to("POST /%zz"));
    assertRefused(405, "POST", inSession.post("").to("GET /mcp"));
    assertRefused(405, "POST", stateless.post("").to("DELETE /mcp"));
    assertRefused(431, "Too Large", stateless.run("return").with("Cookie", "x".repeat(9000)));
  }

  @Test
  void theBodyIsNoMessage() throws IOException {
    assertRefused(400, "request body is blank", inSession.post(""));
    assertRefused(400, "not valid JSON", inSession.post("{\"id\":"));
    assertRefused(400, "nests too deeply", inSession.post("[".repeat(50_000)));
    assertRefused(400, "jsonrpc", inSession.post("{}"));
  }

  @Test
  void theBodyIsCutShort() throws IOException {
    try (HttpHost.Pending call = inSession.post("{").with("Content-Length", "2").start()) {
      call.socket().shutdownOutput();
      assertMentions(call.read().last().at("/error/message").asString(), "cut short");
    }
  }

  @Test
  void aMessageMayTakeSixteenMebibytesAndNoMore() throws IOException {
    String ping = "{\"jsonrpc\":\"2.0\",\"id\":7,\"method\":\"ping\"}";
    String longest = ping + " ".repeat((16 << 20) - ping.length());
    assertTrue(inSession.post(longest).send().last().has("result"));
    assertFields(
        "{id: 7}", assertRefused(413, "--max-message", inSession.post(longest + " ")).last());
  }

  private Answer assertRefused(int status, String cause, Draft request) throws IOException {
    Answer answer = request.send();
    assertEquals(status, answer.status(), answer::toString);
    assertMentions(answer.last().at("/error/message").asString(), cause);
    assertEquals(List.of(), host.parts.jobs().all());
    return answer;
  }
}
