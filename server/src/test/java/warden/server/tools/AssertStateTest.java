package warden.server.tools;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static warden.server.Expect.assertFields;
import static warden.server.Expect.assertMentions;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import warden.server.Agent;

class AssertStateTest {
  @AutoClose private final Agent agent = new Agent();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {expr: '0'}                                  | {passed: true, actual: 0}
          {expr: 'missing'}                            | {passed: false, actual: 'nil', actualType: 'nil'}
          {expr: 'false', equals: false}               | {passed: true, actual: false}
          {expr: 'missing', equals: 'nil'}             | {passed: true}
          {expr: '1 + 1', equals: 2}                   | {passed: true, expected: null}
          {expr: '"2"', equals: '2'}                   | {passed: false, actual: '2', expected: 2}
          {expr: '{1, {a = 2}}', equals: '{1, {a=2}}'} | {passed: true, actual: '{ 1, { a = 2 } }'}
          {expr: '{1}', equals: '{1, 2}'}              | {passed: false, expected: '{ 1, 2 }'}
          {expr: '{1, 2}', equals: '{1}'}              | {passed: false}
          {expr: '{a=1, b=2}', equals: '{b=2, a=1}'}   | {passed: true}
          {expr: '{a=1, b=2}', equals: '{b=1, a=2}'}   | {passed: false}
          {expr: '{a=1, b=2}', equals: '{a=1, c=2}'}   | {passed: false}
          {expr: 'true -- note', equals: null}         | {passed: true}
          {expr: 'error("no")'}                        | {passed: false, actual: null, error: 'expr:1: no'}
          {expr: '1', equals: 'error("no")'}           | {passed: false, actual: 1, error: 'equals:1: no'}
          {expr: 'task.wait() > 0'}                    | {passed: true}
          """)
  void anExpressionIsComparedDeeplyOrMustBeTruthy(String assertion, String expected) {
    JsonNode reply = agent.call("assert-state", "{assertions: [%s, {expr: 'true'}]}", assertion);
    assertFields(expected, reply.at("/results/0"));
    assertFields("{expr: 'true', passed: true}", reply.at("/results/1"));
    assertEquals(reply.at("/results/0/passed"), reply.get("passed"));
    assertFields("{tool: 'assert-state'}", reply.get("receipt"));
  }

  @Test
  void itRetriesUntilAllHoldTogether() {
    agent.defer("for i = 1, math.huge do getgenv().n = i task.wait() end");
    String together = "{assertions: [{expr: 'n > 3'}, {expr: 'n %% 2', equals: 0}], withinSec: 50}";
    assertFields("{passed: true}", agent.call("assert-state", together));
    String never = "{assertions: [{expr: 'n %% 2 == 1'}, {expr: 'n %% 2 == 0'}], withinSec: 0.2}";
    JsonNode reply = agent.call("assert-state", never);
    assertFields("{passed: false, timedOut: null}", reply);
    assertTrue(reply.get("elapsedMs").asInt() >= 200);
  }

  @Test
  void whatItStartsEndsWithItsReply() {
    JsonNode reply =
        agent.call(
            "assert-state", "{assertions: [{expr: '{ task.delay(100, print), print(1) }'}]}");
    assertFields("{passed: true, output: [{level: 'print', text: '1'}]}", reply);
    assertFields("{live: false}", agent.job(reply.get("jobId").asString()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"(function() while true do end end)() | busy", "task.wait(100) | sleep"})
  void theWatchdogEndsAnExpression(String expression, String reason) throws IOException {
    try (Agent hurried = new Agent("--max-wait=0.4")) {
      hurried.run("return");
      JsonNode reply =
          hurried.call(
              "assert-state", "{assertions: [{expr: '1'}, {expr: '%s'}, {expr: '1'}]}", expression);
      assertFields("{passed: false, timedOut: true}", reply);
      assertFields("{reason: '%s'}".formatted(reason), reply.get("stuck"));
      assertFields("{passed: true}", reply.at("/results/0"));
      assertFields("{error: 'it did not end in time'}", reply.at("/results/1"));
      assertFields("{error: 'not evaluated'}", reply.at("/results/2"));
      assertFields("{live: false}", hurried.await(reply.get("jobId").asString()));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          []                                      | an array of 1 to 100 objects like {expr, equals?}
          'x == 1'                                | an array of 1 to 100
          ['x == 1']                              | Item 1 of the array must be an object
          [null]                                  | not null
          [{expr: '1'}, {expr: '1', equal: '1'}]  | Item 2 of the array: Unknown argument "equal"; the nearest is "equals"
          [{equals: '1'}]                         | "expr" is missing
          [{expr: '1', equals: [1]}]              | a Luau expression in a string
          [{expr: '"\\ud800"'}]                   | surrogate
          [{expr: '1'}, {expr: 'return 1'}]       | Syntax error in "expr" of assertion 2
          [{expr: '1', equals: '1 print(2)'}]     | Syntax error in "equals" of assertion 1
          """)
  void wrongAssertionsAreRefusedAndNoneRuns(String assertions, String cause) {
    assertMentions(agent.refusal("assert-state", "{assertions: %s}", assertions), cause);
    assertEquals(List.of(), agent.host().jobs().all());
  }

  @Test
  void anArrayMayComeAsItsText() {
    assertFields(
        "{passed: true}", agent.call("assert-state", "{assertions: '[{\"expr\": \"1\"}]'}"));
  }

  @Test
  void manyLargeValuesAreCutToFit() {
    String large = "{expr: 'string.rep(\"a\", 1e5)', equals: 'table.create(1e4, 1)'}";
    JsonNode reply =
        agent.call(
            "assert-state",
            "{assertions: [%s]}",
            String.join(",", Collections.nCopies(100, large)));
    assertFields("{truncated: true, expr: 'string.rep(\"a\", 1e5)'}", reply.at("/results/99"));
  }
}
