package warden.server.tools;

import static org.junit.jupiter.api.Assertions.assertEquals;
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
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import warden.server.Agent;
import warden.server.jobs.Job;
import warden.server.transport.TestHost;

class JobToolsTest {
  @AutoClose private final Agent agent = new Agent();

  @Test
  void aBackgroundJobsResultErrorAndOutputCanBeRead() {
    JsonNode done = agent.await(agent.defer("print('a') task.wait() warn('b') return 7, 8"));
    assertFields(
        """
        {state: 'completed', live: false, result: 7, valueType: 'number', returnCount: 2, threads: 0,
         output: [{level: 'print', text: 'a'}, {level: 'warn', text: 'b'}], nextCursor: 2,
         droppedLines: 0, childErrors: 0, waits: null, preempted: null}""",
        done);
    assertFields("{tool: 'run-deferred', client: 'embedded'}", done.get("receipt"));
    assertFields(
        "{state: 'failed', error: 'snippet:1: no'}", agent.await(agent.defer("error('no')")));
  }

  @Test
  void aJobThatTimedOutGivesItsResultLater() {
    String code = "while not getgenv().go do task.wait() end return 1";
    String id =
        agent
            .call("run-with-timeout", "{code: '%s', timeoutSec: 0.1}", code)
            .get("jobId")
            .asString();
    assertFields("{state: 'running', result: null}", agent.job(id));
    agent.run("getgenv().go = true");
    assertFields("{state: 'completed', result: 1}", agent.await(id));
  }

  @Test
  void whatOutlivesTheMainThreadIsShownAndCanBeCancelled() {
    String id =
        agent.defer(
            """
            task.spawn(error, "child")
            for _ = 1, 3 do task.spawn(function() task.wait(100) end) end
            game:GetService("RunService").Heartbeat:Connect(function() getgenv().beat = true end)
            """);
    String bystander = agent.defer("task.wait(100)");
    JsonNode job = agent.await(id);
    assertFields("{state: 'completed', live: true, connections: 1, childErrors: 1}", job);
    assertFields("{reason: 'sleep', line: 2, count: 3, main: null}", job.at("/waits/0"));

    assertFields(
        "{cancelled: true, state: 'completed', stoppedConnections: 1}",
        agent.call("cancel-job", "{jobId: '%s'}", id));

    assertFields("{cancelled: false}", agent.call("cancel-job", "{jobId: '%s'}", id));
    assertFields("{live: false, threads: 0, cancelReason: 'cancel-job was called'}", agent.job(id));
    assertFields(
        "{result: true}", agent.run("getgenv().beat = nil task.wait(0.05) return not beat"));
    assertFields("{reason: 'sleep', main: true}", agent.job(bystander).at("/waits/0"));
  }

  @Test
  void aHogCanBeSeenAndStopped() {
    String id = agent.defer("while true do end");
    agent.run("return");
    JsonNode job = agent.job(id);
    assertFields("{state: 'running', preempted: true}", job);
    assertFields("{reason: 'busy', line: 1}", job.at("/waits/0"));
    assertTrue(job.get("cpuMs").asDouble() > 100, job::toString);
    assertFields("{state: 'cancelled'}", agent.call("cancel-job", "{jobId: '%s'}", id));
  }

  @Test
  void aDelayedJobIsQueuedAndNeverRunsIfCancelled() {
    String id =
        agent
            .call("run-deferred", "{code: 'print(1)', mode: 'delay', delaySec: 100}")
            .get("jobId")
            .asString();
    assertFields("{state: 'queued', live: true}", agent.job(id));
    assertFields("{cancelled: true}", agent.call("cancel-job", "{jobId: '%s'}", id));
    assertFields("{state: 'cancelled', output: []}", agent.job(id));
  }

  @Test
  void aWaitThatEndsOrIsCancelledLeavesNothingBehind() {
    String id = agent.defer("task.wait(100)");
    Job job = agent.host().jobs().find(id);
    assertFields("{state: 'running'}", agent.call("get-job", "{jobId: '%s', waitSec: 0.05}", id));
    assertEquals(0, job.waitCount());

    agent
        .host()
        .send(
            1,
            "tools/call",
            TestHost.callOf("get-job", Map.of("jobId", id, "waitSec", 50)),
            Map.of());
    agent.call("list-jobs", "{}");
    assertEquals(1, job.waitCount());
    agent.host().sendNotification("notifications/cancelled", Map.of("requestId", 1));
    assertFields("{state: 'running'}", agent.job(id));
    assertEquals(0, job.waitCount());
  }

  @Test
  void noWaitOutlastsTheLongest() throws IOException {
    try (Agent hurried = new Agent("--max-wait=0.1")) {
      assertFields("{state: 'running'}", hurried.await(hurried.defer("task.wait(5)")));
    }
  }

  @Test
  void aVirtualClockHurriesOnlyWhileGetJobWaits() throws IOException {
    try (Agent virtual = new Agent("--clock=virtual")) {
      String id = virtual.defer("task.wait(3600) return 1");
      assertFields("{state: 'running'}", virtual.job(id));
      assertFields("{result: 1}", virtual.await(id));
      assertFields("{state: 'running'}", virtual.job(virtual.defer("task.wait(3600)")));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"return text | result", "error(text, 0) | error"})
  void pagesAddUpToTheWholeResultOrError(String ending, String key) {
    JsonNode page = agent.run("local text = string.rep('é\"😀\\n', 20000) print(1) " + ending);
    String id = page.get("jobId").asString();
    StringBuilder whole = new StringBuilder(page.get(key).asString());
    while (page.has("nextResultOffset")) {
      page =
          agent.call(
              "get-job", "{jobId: '%s', resultOffset: %s}", id, page.get("nextResultOffset"));
      whole.append(page.get(key).asString());
    }
    assertEquals("é\"😀\n".repeat(20_000), whole.toString());
    assertFields("{truncated: null, output: null}", page);
  }

  @Test
  void pagesAccountForEveryLineOfOutput() {
    String id = agent.run("for i = 1, 100000 do print(i) end").get("jobId").asString();
    int expected = 1;
    JsonNode page;
    do {
      page = agent.call("get-job", "{jobId: '%s', cursor: %s}", id, expected - 1);
      for (JsonNode line : page.get("output")) {
        if (line.get("level").asString().equals("gap")) {
          expected += page.get("droppedLines").asInt();
        } else {
          assertEquals(String.valueOf(expected++), line.get("text").asString());
        }
      }
      assertEquals(expected - 1, page.get("nextCursor").asInt());
    } while (page.has("unreadLines"));
    assertEquals(100_001, expected);
    assertTrue(page.get("droppedLines").asInt() > 0);
    assertFields(
        "{output: [], nextCursor: 100000}",
        agent.call("get-job", "{jobId: '%s', cursor: 1e6}", id));
  }

  @Test
  void aLineThatIsLongerThanAReplyCanBeReadWhole() {
    String id = agent.run("print(1) print(string.rep('ab', 50000))").get("jobId").asString();
    StringBuilder whole = new StringBuilder();
    JsonNode line;
    do {
      line =
          agent
              .call("get-job", "{jobId: '%s', cursor: 1, lineOffset: %s}", id, whole.length())
              .at("/output/0");
      whole.append(line.get("text").asString());
      if (line.has("truncated")) {
        assertMentions(line.get("hint").asString(), "lineOffset " + whole.length());
      }
    } while (line.has("truncated"));
    assertEquals("ab".repeat(50_000), whole.toString());
  }

  @Test
  void liveJobsAreListedFirstAndThenTheNewest() {
    String live =
        agent
            .call("run-deferred", "{code: 'task.wait(100)', name: 'sleeper'}")
            .get("jobId")
            .asString();
    String failed = agent.run("error()").get("jobId").asString();
    agent.call("create-client", "{name: 'other'}");
    String newest = agent.runOn("other", "return").get("jobId").asString();

    assertEquals(List.of(live, newest, failed), listed("{}"));
    assertEquals(List.of(failed), listed("{state: 'FAILED'}"));
    assertEquals(List.of(newest), listed("{offset: 1, limit: 1}"));
    JsonNode first = agent.call("list-jobs", "{limit: 1}");
    assertFields("{total: 3, liveTotal: 1, nextOffset: 1}", first);
    assertFields("{name: 'sleeper', code: 'task.wait(100)', live: true}", first.at("/jobs/0"));
    agent.call("reset-client", "{client: 'other', remove: true}");
    assertEquals(List.of(newest), listed("{client: 'other'}"));
    assertMentions(
        agent.refusal("list-jobs", "{client: 'embeded'}"), "the nearest is \"embedded\"");
  }

  @Test
  void aLongListIsPaged() {
    for (int i = 0; i < 200; i++) {
      agent.defer("task.wait(100) --" + "é".repeat(100));
    }
    JsonNode page = agent.call("list-jobs", "{limit: 1000}");
    assertEquals(page.get("jobs").size(), page.get("nextOffset").asInt());
  }

  @ParameterizedTest
  @ValueSource(strings = {"nope", "abc-1", "../abc-1", "abc-99999999999999999999", ""})
  void anUnknownJobIsRefused(String id) {
    assertMentions(agent.refusal("get-job", "{jobId: '%s'}", id), "Unknown job", "list-jobs");
    assertMentions(agent.refusal("cancel-job", "{jobId: '%s'}", id), "Unknown job");
  }

  private List<String> listed(String arguments) {
    return agent.call("list-jobs", arguments).findValuesAsString("jobId");
  }
}
