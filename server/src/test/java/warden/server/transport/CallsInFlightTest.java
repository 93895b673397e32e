package warden.server.transport;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static warden.server.Expect.assertFields;
import static warden.server.Expect.assertMentions;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import warden.server.jobs.Job;
import warden.server.jobs.JobState;
import warden.server.tools.Json;

/** Concurrency, cancellation, progress and shutdown, in each era. */
@ParameterizedClass
@ValueSource(strings = {"2025-11-25", TestHost.STATELESS})
class CallsInFlightTest {
  private static final String GATED = "while not getgenv().open do task.wait() end ";

  @AutoClose private final TestHost host;

  CallsInFlightTest(String version) {
    host = new TestHost(version);
  }

  @Test
  void callsThatWaitTogetherEachGetTheirOwnAnswer() {
    int calls = 2000;
    for (int id = 0; id < calls; id++) {
      host.startRun(id, GATED + "return " + id, Map.of("progressToken", id));
    }
    host.startRun(calls, "getgenv().open = true return " + calls, Map.of());
    Set<Integer> answered = new HashSet<>();
    while (answered.size() <= calls) {
      JsonNode message = host.next();
      if (message.has("id")) {
        assertEquals(message.get("id"), message.at("/result/structuredContent/result"));
        assertTrue(answered.add(message.get("id").asInt()));
      } else {
        assertFalse(answered.contains(message.at("/params/progressToken").asInt()));
      }
    }
  }

  @Test
  void aHostMayWriteFarMoreThanAPipeHoldsBeforeItReads() {
    int calls = 3000;
    for (int id = 0; id < calls; id++) {
      String tool = id % 2 == 0 ? "run-deferred" : "run-with-timeout";
      host.send(id, "tools/call", TestHost.callOf(tool, Map.of("code", "return 1")), Map.of());
    }
    Set<Integer> answered = new HashSet<>();
    for (int i = 0; i < calls; i++) {
      answered.add(host.next().get("id").asInt());
    }
    assertEquals(calls, answered.size());
  }

  @Test
  void aBusyCallDoesNotHoldUpOtherRequests() {
    host.startRun(1, "while true do end", Map.of());
    assertTrue(host.request("tools/list", Map.of()).has("result"));
    assertFields("{isError: false}", host.call("run-deferred", Map.of("code", "return")));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"task.wait(100)", "while true do pcall(function() while true do end end) end"})
  void cancellingStopsTheJobAndNoReplyFollows(String code) throws Exception {
    host.startRun(1, code, Map.of("progressToken", "p"));
    assertFields("{method: 'notifications/progress'}", host.next());
    Job job = host.jobs().all().getFirst();
    host.sendNotification("notifications/cancelled", Map.of("requestId", 1));
    assertEquals(JobState.CANCELLED, job.ended().get().state());

    host.startRun(2, "return 1", Map.of());
    host.closeInput();
    List<JsonNode> ids = new ArrayList<>();
    for (String line = host.nextLine(); line != null; line = host.nextLine()) {
      ids.addAll(Json.MAPPER.readTree(line).findValues("id"));
    }
    assertEquals("[2]", ids.toString());
  }

  @Test
  void aStringIdIsNotTheNumberThatItSpells() {
    host.startRun(1, GATED + "return 'number'", Map.of());
    host.startRun("1", GATED + "return 'string'", Map.of());
    host.sendNotification("notifications/cancelled", Map.of("requestId", "1"));
    host.startRun(2, "getgenv().open = true task.wait(100)", Map.of());
    JsonNode response = host.next();
    assertFields("{id: 1}", response);
    assertFields("{result: 'number'}", response.at("/result/structuredContent"));
  }

  @Test
  void anIdInUseIsRefused() {
    host.startRun(1, "task.wait(100)", Map.of());
    host.startRun(1, "return 1", Map.of());
    assertMentions(host.next().at("/error/message").asString(), "still running");
    assertEquals(1, host.jobs().all().size());
  }

  @Test
  void progressComesEachSecondToCallsWithAToken() {
    host.startRun(1, "task.wait(100)", Map.of());
    host.startRun(2, "task.wait(100)", Map.of("progressToken", "p"));
    for (int second = 1; second <= 2; second++) {
      JsonNode progress = host.next();
      assertFields("{method: 'notifications/progress'}", progress);
      assertFields(
          "{progressToken: 'p', progress: %s.0, total: 50.0, message: 'Waiting for job %s'}"
              .formatted(second, host.newestJobId()),
          progress.get("params"));
    }
  }

  @Test
  void whenTheInputEndsPromptCallsFinishAndTheRestAreStopped() throws IOException {
    host.run("return");
    host.startRun(1, "task.wait(100)", Map.of());
    host.startRun(2, "task.wait(0.05) return 2", Map.of());
    host.closeInput();
    assertFields("{result: 2}", host.next().at("/result/structuredContent"));
    assertFields("{cancelled: true}", host.next().at("/result/structuredContent"));
    assertNull(host.nextLine());
  }
}
