package warden.server.tools;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static warden.server.Expect.assertFields;
import static warden.server.Expect.assertMentions;

import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import warden.server.transport.TestHost;

class RunWithTimeoutTest {
  @AutoClose private final TestHost host = new TestHost();

  @Test
  void codeMayStartAsAFileDoes() {
    assertFields("{error: 'snippet:2: x'}", host.run("\uFEFF#!/usr/bin/env luau\r\nerror('x')"));
  }

  @Test
  void aCutForDepthSaysSo() {
    JsonNode reply = host.run("local t = {} for _ = 1, 300 do t = { t } end return t");
    assertFields("{truncated: true, nextResultOffset: null}", reply);
    assertMentions(reply.get("hint").asString(), "nested too deeply");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          return 1 + 1           | {result: 2, valueType: 'number', returnCount: null, output: null}
          return 0.5, 2          | {result: 0.5, returnCount: 2}
          return                 | {result: null, valueType: 'nil'}
          return false           | {result: false, valueType: 'boolean'}
          return 0/0             | {result: 'nan', valueType: 'number'}
          return ''              | {result: '', valueType: 'string', truncated: null}
          return 'é😀'           | {result: 'é😀', escaped: null}
          return {1, a = true}   | {result: '{ 1, a = true }', valueType: 'table'}
          print(1, 2) warn('w')  | {output: [{level: 'print', text: '1\\t2'}, {level: 'warn', text: 'w'}]}
          task.spawn(error, 'x') | {childErrors: 1, output: [{level: 'error', text: 'x'}]}
          """)
  void aSnippetThatEndsGivesItsResult(String code, String expected) {
    JsonNode result = run(Map.of("code", code));
    assertFields("{isError: false}", result);
    JsonNode reply = result.get("structuredContent");
    assertFields(
        "{completed: true, timedOut: false, jobId: '%s'}".formatted(host.newestJobId()), reply);
    assertFields(expected, reply);
  }

  @Test
  void aRuntimeErrorStandsInPlaceOfTheResult() {
    JsonNode result = run(Map.of("code", "local function fail()\n  error('no')\nend\nfail()"));
    assertFields("{isError: true}", result);
    JsonNode reply = result.get("structuredContent");
    assertFields("{completed: true, timedOut: false, error: 'snippet:2: no', result: null}", reply);
    assertMentions(reply.get("traceback").asString(), "snippet:2", "fail", "snippet:4");
  }

  @Test
  void runawayRecursionIsAnError() {
    JsonNode reply = host.run("local function f() return 1 + f() end return f()");
    assertMentions(reply.get("error").asString(), "stack overflow");
  }

  @Test
  void aTimeoutLeavesTheJobRunning() {
    String code = "print('a')\nrepeat task.wait(0.05) until getgenv().go\ngetgenv().done = true";
    JsonNode result = run(Map.of("code", code, "timeoutSec", 1));
    assertFields("{isError: false}", result);
    JsonNode reply = result.get("structuredContent");
    assertFields(
        "{completed: false, timedOut: true, killed: null, output: [{level: 'print', text: 'a'}]}",
        reply);
    assertFields("{reason: 'sleep', line: 2}", reply.get("stuck"));
    assertTrue(reply.get("elapsedMs").asInt() >= 1000);
    assertFields(
        "{completed: true}", host.run("getgenv().go = true repeat task.wait() until done"));
  }

  @Test
  void killingStopsALoopThatCatchesErrors() {
    String code =
        "while true do pcall(function() while true do getgenv().n = os.clock() end end) end";
    JsonNode reply =
        run(Map.of("code", code, "timeoutSec", 0.5, "onTimeout", "kill")).get("structuredContent");
    assertFields("{timedOut: true, killed: true}", reply);
    assertFields("{reason: 'busy'}", reply.get("stuck"));
    assertFields(
        "{result: true}", host.run("local was = n task.wait(0.1) return was and n == was"));
    assertFalse(host.jobs().all().getLast().isLive());
    assertFields("{result: 1}", host.run("return 1"));
  }

  @Test
  void aSnippetThatNeverStartedIsWithdrawn() {
    host.startRun(1, "while true do end", Map.of());
    JsonNode reply =
        run(Map.of("code", "getgenv().ran = true", "timeoutSec", 0.5)).get("structuredContent");
    assertFields("{timedOut: true, started: false}", reply);
    assertFields("{reason: 'queued'}", reply.get("stuck"));
    host.sendNotification("notifications/cancelled", Map.of("requestId", 1));
    assertFields("{completed: true, result: null}", host.run("return ran"));
  }

  @Test
  void theReplyComesBeforeAHostWouldDropTheCall() throws IOException {
    assertEquals(Duration.ofMillis(59_500), ToolLimits.DEFAULT.longestWait());

    try (TestHost hurried = new TestHost(TestHost.HANDSHAKE, "--max-wait=0.3")) {
      JsonNode reply =
          hurried
              .call("run-with-timeout", Map.of("code", "task.wait(70)", "timeoutSec", 60))
              .get("structuredContent");
      assertFields("{timedOut: true}", reply);
      assertTrue(reply.get("elapsedMs").asInt() < 30_000);
    }
  }

  @Test
  void bytesThatAreNotTextCanBeRecovered() {
    JsonNode reply = host.run("print('x\\xE2y\\0') error('\\xFF')");
    assertFields("{escaped: true}", reply);
    assertFields("{escaped: true}", reply.at("/output/0"));
    String comparison =
        "return %s == 'x\\xE2y\\0' and %s == 'snippet:1: \\xFF'"
            .formatted(reply.at("/output/0/text").asString(), reply.get("error").asString());
    assertFields("{result: true}", host.run(comparison));
  }

  @Test
  void aFloodOfOutputKeepsItsHeadItsTailAndTheError() {
    JsonNode reply = host.run("for i = 1, 1e5 do print(i) end error('last')");
    assertTrue(reply.toString().length() <= 32_000);
    assertFields("{error: 'snippet:1: last'}", reply);
    JsonNode output = reply.get("output");
    assertFields("{text: '1'}", output.get(0));
    assertFields("{text: '100000'}", output.get(output.size() - 1));
    assertTrue(output.size() > 500);
    assertEquals(100_000, output.size() - 1 + reply.get("omittedLines").asInt());
  }

  @Test
  void theThreadContextIsTheClientsUnlessGiven() {
    String code = "return getthreadidentity()";
    assertFields("{result: 5}", host.run(code));
    assertFields(
        "{result: 2}", run(Map.of("code", code, "threadContext", 2)).get("structuredContent"));
  }

  @Test
  void aLongSnippetRuns() {
    assertFields(
        "{result: 20000}", host.run("local n = 0\n" + "n += 1\n".repeat(20_000) + "return n"));
  }

  private JsonNode run(Map<String, ?> arguments) {
    return host.call("run-with-timeout", arguments);
  }
}
