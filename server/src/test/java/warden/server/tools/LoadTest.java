package warden.server.tools;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static warden.server.Expect.assertFields;
import static warden.server.Expect.assertMentions;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import warden.server.Agent;
import warden.server.transport.TestHost;

class LoadTest {
  @Test
  void twoThousandCallsThatSleepAtOnceEachGetTheirOwnAnswerAndReceipt() throws IOException {
    try (TestHost host = new TestHost()) {
      int calls = 2000;
      for (int id = 0; id < calls; id++) {
        host.startRun(id, "task.wait(0.2) return " + id, Map.of());
      }
      Set<JsonNode> jobIds = new HashSet<>();
      for (int i = 0; i < calls; i++) {
        JsonNode response = host.next();
        JsonNode reply = response.at("/result/structuredContent");
        assertEquals(response.get("id"), reply.get("result"));
        assertFields(
            "{jobId: %s, journalled: null}".formatted(reply.get("jobId")), reply.get("receipt"));
        jobIds.add(reply.get("jobId"));
      }
      assertEquals(calls, jobIds.size());
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "local t = {} while true do t = { t } end",
        "local t = {} for i = 1, math.huge do t[i] = i + 0.5 end",
        "local t = {} for i = 1, math.huge do t[i] = string.rep('x', 1000) .. i end",
        "local s = 'x' while true do s ..= s end",
        "local f while true do local g = f; f = function() return g end end",
        "local t = {} while true do table.insert(t, buffer.create(1e5)) end",
        "while true do task.spawn(task.wait, 100) end"
      })
  void aMemoryBombFailsItsOwnJob(String bomb) throws IOException {
    try (Agent agent = new Agent("--max-memory=8M")) {
      agent.call("create-client", "{name: 'other'}");
      String neighbour = agent.defer("repeat task.wait() until getgenv().stop return 1");
      String exploding = agent.defer(bomb);

      assertFields("{result: 2}", agent.runOn("other", "return #table.create(1e5, 0) / 5e4"));
      assertFields("{state: 'failed', error: 'not enough memory'}", agent.await(exploding));
      agent.run("getgenv().stop = true");
      assertFields("{result: 1}", agent.await(neighbour));
    }
  }

  @Test
  void anOutputBombLosesItsMiddleAndAFullClientCanBeReset() throws IOException {
    try (Agent agent = new Agent("--max-memory=8M", "--max-output=64K")) {
      JsonNode job = agent.await(agent.defer("for i = 1, 3000 do print(string.rep('x', 1e4)) end"));
      assertFields("{state: 'completed', droppedLines: 2994}", job);
      assertFields(
          "{error: 'not enough memory'}",
          agent.runOn("embedded", "while true do getgenv().t = { t } end"));
      agent.call("reset-client", "{}");
      assertFields("{result: 100000}", agent.run("return #table.create(1e5, 0)"));
    }
  }

  @Test
  void manyCallsAndCancelledJobsLeaveTheRegistryAndTheHeapFlat() throws IOException {
    try (Agent agent = new Agent("--max-finished=50", "--max-journal=1M")) {
      churn(agent, 200);
      long before = liveHeap();
      churn(agent, 2500);
      long growth = liveHeap() - before;
      assertEquals(50, agent.host().jobs().all().size());
      // A job that leaked would hold its 2 KB of output.
      assertTrue(growth < 2 << 20, growth + " bytes");
    }
  }

  @Test
  void finishedJobsAreForgottenBySizeButLiveOnesNever() throws IOException {
    try (Agent agent = new Agent("--max-finished-memory=250K", "--no-journal")) {
      String live = agent.defer("task.wait(100)");
      String first = agent.run("return string.rep('x', 1e5)").get("jobId").asString();
      agent.run("return string.rep('x', 1e5)");
      agent.run("return string.rep('x', 1e5)");
      assertMentions(agent.refusal("get-job", "{jobId: '%s'}", first), "Unknown job");
      assertFields("{state: 'running'}", agent.job(live));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"--max-queued=2", "--max-queued-source=1K"})
  void theQueueBehindABusyClientIsBounded(String option) throws IOException {
    try (Agent agent = new Agent(option)) {
      String code = "return 1 --" + "x".repeat(400);
      agent.call("create-client", "{name: 'other'}");
      agent.host().startRun("hog", "print() while true do end", Map.of());
      while (agent.call("list-jobs", "{state: 'running'}").get("jobs").isEmpty()) {
        Thread.onSpinWait();
      }
      agent.refusal("run-deferred", "{code: 'not Luau'}");
      String dropped = agent.defer(code);
      agent.defer(code);

      assertMentions(
          agent.refusal("run-deferred", "{code: '%s'}", code),
          "is busy",
          option.split("=", -1)[0],
          "cancel-job");

      assertFields("{result: 1}", agent.runOn("other", code));
      agent.call("cancel-job", "{jobId: '%s'}", dropped);
      String last = agent.defer(code);
      agent.host().sendNotification("notifications/cancelled", Map.of("requestId", "hog"));
      assertFields("{result: 1}", agent.await(last));
      for (int i = 0; i < 3; i++) {
        JsonNode delayed =
            agent.call("run-deferred", "{code: '%s', mode: 'delay', delaySec: 100}", code);
        agent.job(delayed.get("jobId").asString());
      }
    }
  }

  private static void churn(Agent agent, int rounds) {
    for (int i = 0; i < rounds; i++) {
      String print = "print(string.rep('x', 2000)) ";
      agent.run(print + "return " + i);
      agent.call(
          "cancel-job",
          "{jobId: '%s'}",
          agent.defer(print + "task.delay(100, print) task.wait(100)"));
    }
  }

  private static long liveHeap() {
    ManagementFactory.getMemoryMXBean().gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }
}
