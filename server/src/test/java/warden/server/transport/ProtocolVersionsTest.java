package warden.server.transport;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static warden.server.Expect.assertFields;
import static warden.server.Expect.assertMentions;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class ProtocolVersionsTest {
  @ParameterizedTest
  @ValueSource(strings = {"2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25"})
  void handshakeVersionsCallBothTools(String version) throws IOException {
    try (TestHost host = new TestHost(version)) {
      JsonNode result = initialize(host, version);
      assertEquals(version, result.get("protocolVersion").asString());
      assertFields("{name: 'luau-warden'}", result.get("serverInfo"));
      assertFields("{capabilities: {tools: {listChanged: false}}}", result);
      assertFields("{result: {}}", host.request("ping", Map.of()));
      host.sendNotification("notifications/initialized", Map.of());
      assertFields("{resultType: null}", useTools(host));
    }
  }

  @Test
  void theStatelessVersionCallsBothTools() throws IOException {
    try (TestHost host = new TestHost(TestHost.STATELESS)) {
      assertFields(
          "{supportedVersions: ['2026-07-28'], capabilities: {tools: {listChanged: false}}}",
          host.request("server/discover", Map.of()).get("result"));
      assertFields(
          "{resultType: 'complete', ttlMs: 0, cacheScope: 'private'}",
          host.request("tools/list", Map.of()).get("result"));
      assertFields("{resultType: 'complete'}", useTools(host));
    }
  }

  @Test
  void anUnknownHandshakeVersionIsOfferedTheLatest() throws IOException {
    try (TestHost host = new TestHost()) {
      assertFields("{protocolVersion: '2025-11-25'}", initialize(host, "1999-01-01"));
    }
  }

  @Test
  void anUnknownStatelessVersionIsToldTheSupportedOnes() throws IOException {
    try (TestHost host = new TestHost()) {
      host.send(
          1,
          "tools/list",
          Map.of(),
          Map.of("io.modelcontextprotocol/protocolVersion", "2999-01-01"));
      assertFields(
          "{code: -32022, data: {supported: ['2026-07-28'], requested: '2999-01-01'}}",
          host.next().get("error"));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"2025-11-25", TestHost.STATELESS})
  void misuseOfAMethodIsAProtocolError(String version) throws IOException {
    try (TestHost host = new TestHost(version)) {
      assertFields("{code: -32601}", host.request("prompts/list", Map.of()).get("error"));
      assertInvalidCall(host, Map.of(), "params.name");
      assertInvalidCall(host, Map.of("name", 1), "params.name");
      assertInvalidCall(host, Map.of("name", "run-deferred", "arguments", "x"), "an object");
      assertInvalidCall(host, Map.of("name", "run_deferred"), "nearest is \"run-deferred\"");
    }
  }

  @Test
  void aBatchIsAnsweredWithOneArray() throws IOException {
    try (TestHost host = new TestHost("2025-03-26")) {
      host.sendLine(
          """
          [{"jsonrpc":"2.0","method":"notifications/initialized"}]
          [{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"run-with-timeout",\
          "arguments":{"code":"task.wait(0.1) return 7"}}},\
          {"jsonrpc":"2.0","method":"notifications/initialized"},\
          {"jsonrpc":"2.0","id":2,"method":"ping"},{"id":3}]""");
      Map<Integer, JsonNode> responses = new HashMap<>();
      host.next().forEach(response -> responses.put(response.get("id").asInt(), response));
      assertEquals(Set.of(1, 2, 3), responses.keySet());
      assertFields("{result: 7}", responses.get(1).at("/result/structuredContent"));
      assertFields("{code: -32600}", responses.get(3).get("error"));
    }
  }

  private static void assertInvalidCall(TestHost host, Map<String, ?> params, String cause) {
    JsonNode error = host.request("tools/call", params).get("error");
    assertFields("{code: -32602}", error);
    assertMentions(error.get("message").asString(), cause);
  }

  private static JsonNode initialize(TestHost host, String version) {
    Map<String, ?> client = Map.of("name", "test", "version", "1");
    return host.request(
            "initialize",
            Map.of("protocolVersion", version, "capabilities", Map.of(), "clientInfo", client))
        .get("result");
  }

  private static JsonNode useTools(TestHost host) {
    JsonNode tools = host.request("tools/list", Map.of()).at("/result/tools");
    List<String> names = tools.valueStream().map(tool -> tool.get("name").asString()).toList();
    assertTrue(names.containsAll(List.of("run-with-timeout", "run-deferred")), names::toString);
    host.call("run-deferred", Map.of("code", "getgenv().n = 41"));
    JsonNode result = host.call("run-with-timeout", Map.of("code", "return n + 1"));
    assertFields("{isError: false}", result);
    assertFields("{result: 42}", result.get("structuredContent"));
    return result;
  }
}
