package warden.server.tools;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static warden.server.Agent.assertNoNulls;
import static warden.server.Expect.assertFields;
import static warden.server.Expect.assertMentions;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import warden.server.transport.TestHost;

class ArgumentsTest {
  @AutoClose private final TestHost host = new TestHost();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          run-with-timeout | "timeoutSec": "soon"  | "timeoutSec" must be a number, not "soon"
          run-with-timeout | "timeoutSec": "NaN"   | must be a number
          run-with-timeout | "timeoutSec": "2f"    | must be a number
          run-with-timeout | "timeoutSec": ""      | must be a number
          run-with-timeout | "timeoutSec": true    | not true
          run-with-timeout | "timeoutSec": [2]     | not an array
          run-with-timeout | "onTimeout": "stop"   | one of "continue", "kill"
          run-with-timeout | "threadContext": 2.5  | a whole number from 0 to 13
          run-with-timeout | "threadContext": -1   | a whole number from 0 to 13
          run-with-timeout | "timeout": 2          | the nearest is "timeoutSec"
          run-with-timeout | "TIMEOUT_SEC": 2      | the nearest is "timeoutSec"
          run-with-timeout | "code": null          | "code" is missing
          run-with-timeout | "code": {}            | must be a string, not an object
          run-deferred     | "code": "--\\ud800"   | surrogate
          run-deferred     | "delay": 2            | the nearest is "delaySec"
          run-deferred     | "mode": 1             | one of "spawn", "defer", "delay"
          """)
  void aWrongArgumentIsRefused(String tool, String argument, String cause) {
    Map<String, Object> arguments = new HashMap<>(Map.of("code", "return 1"));
    arguments.putAll(Json.MAPPER.readerForMapOf(Object.class).readValue("{" + argument + "}"));
    assertMentions(refusal(tool, arguments).get("error").asString(), cause, "tool-schema", tool);
  }

  @ParameterizedTest
  @ValueSource(strings = {"run-with-timeout", "run-deferred"})
  void badSourceOrAnUnknownClientRunsNothing(String tool) {
    JsonNode syntax = refusal(tool, Map.of("code", "print(1)\nlocal s = 'é' +* 2"));
    assertFields("{line: 2, column: 16}", syntax);
    assertMentions(syntax.get("error").asString(), "line 2, column 16", "got '*'");
    assertRefused(tool, Map.of("code", "return " + "(".repeat(5_000)), "recursion");
    assertRefused(tool, Map.of("code", "return " + "(".repeat(50_000)), "recursion");
    assertRefused(tool, Map.of("code", " ".repeat((4 << 20) + 1)), "4194304 bytes");
    assertRefused(tool, Map.of("code", "return", "client", "studio"), "Unknown client \"studio\"");
  }

  @Test
  void aRefusalQuotesLittleOfALongInput() {
    String flood = "x".repeat(40_000);
    for (Map<String, String> arguments :
        List.of(
            Map.of("code", "return 1 " + flood),
            Map.of("code", "", flood, "1"),
            Map.of("code", "", "client", flood),
            Map.of("code", "", "timeoutSec", flood))) {
      assertTrue(refusal("run-with-timeout", arguments).toString().length() < 1000);
    }
  }

  @Test
  void numbersInStringsNullsAndAnyLetterCaseAreTaken() {
    Map<String, Object> arguments = new HashMap<>();
    arguments.put("code", "return getthreadidentity()");
    arguments.put("timeoutSec", "2");
    arguments.put("threadContext", " 3.0 ");
    arguments.put("onTimeout", "KILL");
    arguments.put("client", null);
    arguments.put("unheardOf", null);
    assertFields("{result: 3}", host.call("run-with-timeout", arguments).get("structuredContent"));
  }

  @Test
  void aShortTimeoutIsRaisedToTheMinimum() {
    JsonNode reply =
        host.call("run-with-timeout", Map.of("code", "task.wait(100)", "timeoutSec", -1))
            .get("structuredContent");
    assertFields("{timedOut: true}", reply);
    assertTrue(reply.get("elapsedMs").asInt() >= 100);
  }

  @Test
  void schemasHaveNothingThatAHostRejects() {
    JsonNode tools = host.request("tools/list", Map.of()).at("/result/tools");
    assertFalse(tools.isEmpty());
    assertTrue(tools.toString().length() < 14_000, "2 KB of 16 KB stay spare for live clients");
    for (JsonNode tool : tools) {
      assertPlain(tool.get("inputSchema"));
      assertNoNulls(tool);
      assertTrue(tool.at("/annotations/readOnlyHint").isBoolean());
      if (tool.at("/inputSchema/properties").has("code")) {
        assertFields("{readOnlyHint: false, destructiveHint: true}", tool.get("annotations"));
        assertFields("{required: ['code']}", tool.get("inputSchema"));
      }
    }
  }

  private static void assertPlain(JsonNode schema) {
    assertTrue(schema.path("type").isString(), schema::toString);
    assertFields("{$ref: null, anyOf: null, oneOf: null, allOf: null}", schema);
    if (schema.get("type").asString().equals("array")) {
      assertPlain(schema.path("items"));
    }
    schema.path("properties").forEach(ArgumentsTest::assertPlain);
  }

  private void assertRefused(String tool, Map<String, ?> arguments, String cause) {
    assertMentions(refusal(tool, arguments).get("error").asString(), cause);
  }

  private JsonNode refusal(String tool, Map<String, ?> arguments) {
    JsonNode result = host.call(tool, arguments);
    assertFields("{isError: true}", result);
    assertEquals(List.of(), host.jobs().all());
    return result.get("structuredContent");
  }
}
