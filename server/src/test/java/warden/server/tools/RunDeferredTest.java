package warden.server.tools;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static warden.server.Expect.assertFields;

import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import warden.server.jobs.Job;
import warden.server.jobs.JobState;
import warden.server.transport.TestHost;

class RunDeferredTest {
  @AutoClose private final TestHost host = new TestHost();

  @Test
  void theNextCallSeesWhatASpawnedSnippetDidUpToItsFirstYield() {
    JsonNode reply =
        defer(Map.of("code", "getgenv().n = 1 task.wait(100) getgenv().n = 2", "delaySec", 3));
    assertFields(
        "{scheduled: true, mode: 'spawn', delaySec: null, jobId: '%s'}"
            .formatted(host.newestJobId()),
        reply);
    assertFields("{result: 1}", host.run("return n"));
  }

  @Test
  void aDeferredSnippetRunsBeforeTheNextCall() {
    assertFields("{mode: 'defer'}", defer(Map.of("code", "getgenv().n = 1", "mode", "Defer")));
    assertFields("{result: 1}", host.run("return n"));
  }

  @ParameterizedTest
  @CsvSource({"100, 100", "0.25e3, 250", "100.5, 100.5", "1e300, 1e300"})
  void aDelayedSnippetWaits(String given, String echoed) {
    JsonNode reply = defer(Map.of("code", "getgenv().n = 1", "mode", "delay", "delaySec", given));
    assertFields("{mode: 'delay', delaySec: " + echoed + "}", reply);
    assertFields("{completed: true, result: null}", host.run("task.wait(0.05) return n"));
  }

  @Test
  void aNegativeDelayIsNone() {
    JsonNode reply = defer(Map.of("code", "getgenv().n = 1", "mode", "delay", "delaySec", -4));
    assertFields("{delaySec: 0}", reply);
    assertFields("{result: 1}", host.run("repeat task.wait() until n return n"));
  }

  @Test
  void anErrorDisturbsNothing() {
    assertFields("{error: null, output: null}", defer(Map.of("code", "print(1) error('x')")));
    assertFields("{result: 1, output: null}", host.run("return 1"));
  }

  @Test
  void aLoopStopsWhenItsFlagIsCleared() throws Exception {
    defer(
        Map.of(
            "code", "getgenv().on = true while getgenv().on do task.wait() end", "name", "loop"));
    Job job = host.jobs().all().getLast();
    assertEquals("loop", job.origin().name());
    host.run("getgenv().on = false");
    assertEquals(JobState.COMPLETED, job.ended().get().state());
  }

  @Test
  void aHogIsSetAsideAndNamedInLaterReplies() {
    defer(Map.of("code", "while true do end"));
    String hog = host.newestJobId();
    assertFields("{result: 1, preemptedJobs: ['%s']}".formatted(hog), host.run("return 1"));
  }

  private JsonNode defer(Map<String, ?> arguments) {
    JsonNode result = host.call("run-deferred", arguments);
    assertFields("{isError: false}", result);
    return result.get("structuredContent");
  }
}
