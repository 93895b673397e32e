package warden.server.tools;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static warden.server.Expect.assertFields;
import static warden.server.Expect.assertMentions;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import warden.server.Agent;

class ToolSchemaTest {
  @AutoClose private final Agent agent = new Agent();

  @Test
  void everyToolIsExplainedAndItsExampleWorks() {
    JsonNode listed = agent.host().request("tools/list", Map.of()).at("/result/tools");
    JsonNode overview = agent.call("tool-schema", "{}").get("tools");
    assertEquals(11, listed.size());
    for (int i = 0; i < listed.size(); i++) {
      String name = listed.get(i).get("name").asString();
      assertEquals(name, overview.get(i).get("name").asString());
      JsonNode schema = agent.call("tool-schema", "{name: '%s'}", name);
      assertTrue(schema.toString().length() <= ToolLimits.MIN_REPLY_BYTES, name);
      assertEquals(
          List.copyOf(listed.get(i).at("/inputSchema/properties").propertyNames()),
          schema.get("fields").valueStream().map(field -> field.get("name").asString()).toList());

      String example =
          schema.get("example").toString().replace(JobLookup.EXAMPLE_ID, agent.defer("return"));
      JsonNode reply = agent.call(name, "%s", example);
      assertTrue(
          reply.path("passed").asBoolean(true) && !reply.path("timedOut").asBoolean(false), name);
      if (reply.has("scheduled")) {
        assertFields("{state: 'running'}", agent.job(reply.get("jobId").asString()));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"run-with-timeout", "run-deferred"})
  void theRunToolsDeclareTheirPlaceInAPlan(String tool) {
    assertFields(
        """
        {phase: 'act', cost: 'medium', idempotency: 'contextual-write', safety: 'MUTATING',
         requires: ['active-client', 'explicit-mutation-approval', 'validated-source'],
         produces: ['operation-receipt'], verifyWith: ['assert-state']}""",
        agent.call("tool-schema", "{name: '%s'}", tool));
  }

  @ParameterizedTest
  @CsvSource({
    "get-job, true, false, true",
    "select-client, false, false, true",
    "create-client, false, false, false",
    "cancel-job, false, true, true",
    "assert-state, false, true, false"
  })
  void annotationsFollowAToolsEffect(
      String name, boolean readOnly, boolean destructive, boolean idempotent) {
    JsonNode tool =
        agent
            .host()
            .request("tools/list", Map.of())
            .at("/result/tools")
            .valueStream()
            .filter(listed -> listed.get("name").asString().equals(name))
            .findFirst()
            .orElseThrow();
    assertFields(
        "{readOnlyHint: %s, destructiveHint: %s, idempotentHint: %s}"
            .formatted(readOnly, destructive, idempotent),
        tool.get("annotations"));
  }

  @Test
  void defaultsAndConstraintsComeFromTheDeclarations() {
    JsonNode schema = agent.call("tool-schema", "{name: 'run-with-timeout'}");
    assertFields(
        "{signature: '{code, timeoutSec = 5, threadContext?, client?, onTimeout = \"continue\", undoLabel?}'}",
        schema);
    assertFields(
        "{type: 'number', required: false, default: 5, constraints: 'a number, clamped to 0.1..60'}",
        schema.at("/fields/1"));
    assertMentions(agent.refusal("tool-schema", "{name: 'getjob'}"), "the nearest is \"get-job\"");
  }

  @Test
  void theWardenGlobalIsATopic() {
    assertMentions(
        agent.call("tool-schema", "{name: 'warden'}").get("text").asString(), "warden.addPlayer(");
  }

  @Test
  void topicsAreListedAndServed() {
    Tool tool = new ToolSchema(List.of(), Map.of("weather", () -> "Sunny."), ToolLimits.DEFAULT);
    assertFields("{topics: ['weather']}", call(tool, Map.of()));
    assertFields("{text: 'Sunny.'}", call(tool, Map.of("name", "weather")));
  }

  private static JsonNode call(Tool tool, Map<String, ?> arguments) {
    Reply reply =
        tool.call(new Arguments(tool.spec().parameters(), arguments), new Call(null)).join();
    return Json.MAPPER.readTree(reply.toJson());
  }
}
