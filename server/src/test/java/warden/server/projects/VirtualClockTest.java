package warden.server.projects;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static warden.server.Expect.assertFields;

import java.io.IOException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import warden.server.Agent;

class VirtualClockTest {
  private final Agent agent = new Agent("--clock=virtual");

  @AfterEach
  void stop() throws IOException {
    agent.close();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "os.clock()",
        "os.time()",
        "tick()",
        "time()",
        "DateTime.now().UnixTimestamp",
        "workspace:GetServerTimeNow()"
      })
  void everyClockFollowsAWaitOfAnHour(String now) {
    JsonNode reply = run("local start = " + now + " task.wait(3600) return " + now + " - start");
    assertEquals(3600, reply.get("result").asDouble(), 50);
  }

  @Test
  void tweensAndFramesFollowIt() {
    JsonNode reply =
        run(
            """
            local value, frames = Instance.new("NumberValue"), 0
            local info = TweenInfo.new(200, Enum.EasingStyle.Linear)
            game.TweenService:Create(value, info, { Value = 200 }):Play()
            game:GetService("RunService").Heartbeat:Connect(function() frames += 1 end)
            task.wait(100)
            assert(frames > 3000 and frames <= 6001, frames)
            return value.Value""");
    assertEquals(100, reply.path("result").asDouble(0), 5, reply::toString);
  }

  @Test
  void aDelayedJobStartsOnceGetJobWaitsForIt() {
    String id =
        agent
            .call("run-deferred", "{code: 'return time() >= 3600', mode: 'delay', delaySec: 3600}")
            .get("jobId")
            .asString();
    assertFields("{state: 'queued'}", agent.job(id));
    assertFields("{state: 'completed', result: true}", agent.await(id));
  }

  @Test
  void aForgottenLoopRunsAtRealSpeedWhileNoCallWaits() throws InterruptedException {
    long start = System.nanoTime();
    String id = agent.defer("while true do print('frame') task.wait() end");
    Thread.sleep(200);
    int frames = agent.job(id).path("output").size();
    double seconds = (System.nanoTime() - start) / 1e9;
    assertTrue(frames <= 2 + 60 * seconds, frames + " frames in " + seconds + " s");
  }

  @Test
  void aBusyWaitOnTheClockEnds() {
    assertFields(
        "{completed: true}",
        run("local start = os.clock() repeat until os.clock() > start + 0.05"));
  }

  @Test
  void aJobThatWasSetAsideDoesNotHoldItBack() {
    run("return");
    JsonNode hog = agent.call("run-with-timeout", "{code: 'while true do end', timeoutSec: 0.3}");
    assertFields(
        "{result: true, preemptedJobs: [%s]}".formatted(hog.get("jobId")),
        run("for _ = 1, 60 do task.wait(60) end return true"));
  }

  @Test
  void deadlinesStayOnRealTime() {
    JsonNode reply =
        agent.call("run-with-timeout", "{code: 'while true do task.wait(1) end', timeoutSec: 0.2}");
    assertFields("{timedOut: true}", reply);
    assertTrue(reply.get("elapsedMs").asDouble() >= 200, reply::toString);
  }

  private JsonNode run(String code) {
    return agent.runOn("embedded", code);
  }
}
