package warden.server.transport;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static warden.server.Expect.assertFields;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import warden.server.jobs.Job;
import warden.server.jobs.JobState;
import warden.server.transport.HttpHost.Answer;
import warden.server.transport.HttpHost.Caller;
import warden.server.transport.HttpHost.Pending;

/** Waiting, progress, cancellation and shutdown over HTTP. */
class HttpCallsTest {
  private static final String GATED = "while not getgenv().open do task.wait() end ";
  private static final String OPEN = "getgenv().open = true";

  @AutoClose private final HttpHost host;

  HttpCallsTest() throws IOException {
    host = new HttpHost("--max-reply", "16M", "--max-result", "16M");
  }

  @ParameterizedTest
  @ValueSource(strings = {TestHost.HANDSHAKE, TestHost.STATELESS})
  void callsThatWaitHoldNoThreadAndEachGetTheirOwnAnswer(String version) throws Exception {
    Caller caller = host.connect(version);
    int calls = 1000;
    int threadsBefore = ManagementFactory.getThreadMXBean().getThreadCount();
    List<Pending> waiting = new ArrayList<>();
    for (int id = 0; id < calls; id++) {
      waiting.add(caller.run(id, GATED + "return " + id, Map.of()).start());
    }
    host.awaitJobs(calls);
    assertTrue(ManagementFactory.getThreadMXBean().getThreadCount() < threadsBefore + 50);
    caller.run(OPEN).send();
    for (int id = 0; id < calls; id++) {
      try (Pending call = waiting.get(id)) {
        assertEquals(id, call.read().reply().get("result").asInt());
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {TestHost.HANDSHAKE, TestHost.STATELESS})
  void progressComesOnTheStreamOfItsOwnCall(String version) throws Exception {
    Caller caller = host.connect(version);
    try (Pending silent = caller.run(1, GATED, Map.of()).start();
        Pending told = caller.run(2, GATED, Map.of("progressToken", "p")).start()) {
      told.in().mark(1 << 20);
      told.skipTo("notifications/progress");
      told.in().reset();
      caller.run(OPEN).send();
      List<JsonNode> messages = told.read().messages();
      assertFields("{progressToken: 'p', progress: 1.0}", messages.getFirst().get("params"));
      assertFields("{id: 2}", messages.getLast());
      assertEquals(1, silent.read().messages().size());
    }
  }

  @Test
  void aCallerThatTakesNoEventsGetsOneJsonValueHoweverLongItWaits() throws IOException {
    Answer answer =
        host.connect(TestHost.STATELESS)
            .run(1, "task.wait(1.1) return 1", Map.of("progressToken", "p"))
            .with("Accept", "*/*")
            .send();
    assertEquals("application/json", answer.headers().get("Content-Type"));
    assertFields("{result: 1}", answer.reply());
  }

  @ParameterizedTest
  @ValueSource(strings = {"application/json, text/event-stream", "*/*"})
  void withNoSessionADisconnectCancels(String accept) throws Exception {
    Caller caller = host.connect(TestHost.STATELESS);
    Pending call = caller.run("while true do end").with("Accept", accept).start();
    Job job = host.awaitJobs(1);
    call.close();
    assertEquals(JobState.CANCELLED, job.ended().get().state());
  }

  @Test
  void withNoSessionAnIdIsNoOnesInParticular() throws Exception {
    Caller caller = host.connect(TestHost.STATELESS);
    try (Pending first = caller.run(1, GATED + "return 'first'", Map.of()).start()) {
      host.awaitJobs(1);
      assertEquals(202, caller.cancel(1).send().status());
      assertFields("{result: 2}", caller.run(1, OPEN + " return 2", Map.of()).send().reply());
      assertFields("{result: 'first'}", first.read().reply());
    }
  }

  @Test
  void inASessionADisconnectDoesNotCancel() throws Exception {
    Pending call = host.connect(TestHost.HANDSHAKE).run("task.wait(1.2)").start();
    Job job = host.awaitJobs(1);
    call.close();
    assertEquals(JobState.COMPLETED, job.ended().get().state());
  }

  @Test
  void aNotificationCancelsInItsOwnSessionAlone() throws Exception {
    Caller mine = host.connect(TestHost.HANDSHAKE);
    Caller other = host.connect(TestHost.HANDSHAKE);
    try (Pending kept = other.run(1, GATED + "return 1", Map.of()).start()) {
      host.awaitJobs(1);
      try (Pending cancelled = mine.run(1, GATED, Map.of()).start()) {
        Job job = host.awaitJobs(2);
        cancelled.in().mark(1 << 20);
        cancelled.skipTo("200 OK");
        cancelled.in().reset();
        assertEquals(202, mine.cancel(1).send().status());
        assertEquals(JobState.CANCELLED, job.ended().get().state());
        assertEquals(List.of(), cancelled.read().messages());
      }
      mine.run(OPEN).send();
      assertFields("{result: 1}", kept.read().reply());
    }
  }

  @Test
  void deleteEndsASessionAndItsCallsButNotItsBackgroundJobs() throws Exception {
    Caller caller = host.connect(TestHost.HANDSHAKE);
    caller.call("run-deferred", Map.of("code", GATED)).send();
    Job background = host.awaitJobs(1);
    try (Pending _ = caller.run(GATED).start()) {
      Job awaited = host.awaitJobs(2);
      assertEquals(204, caller.post("").to("DELETE /mcp").send().status());
      assertEquals(JobState.CANCELLED, awaited.ended().get().state());
    }
    assertEquals(404, caller.run("return").send().status());
    assertFalse(background.ended().isDone());
  }

  @Test
  void eachSessionHasItsOwnActiveClient() throws IOException {
    Caller mine = host.connect(TestHost.HANDSHAKE);
    mine.call("create-client", Map.of("name", "second")).send();
    mine.call("select-client", Map.of("client", "second")).send();
    assertFields("{client: 'second'}", mine.run("return").send().reply().get("receipt"));
    for (String version : List.of(TestHost.HANDSHAKE, TestHost.STATELESS)) {
      JsonNode reply = host.connect(version).run("return").send().reply();
      assertFields("{client: 'embedded'}", reply.get("receipt"));
    }
  }

  @Test
  void aBatchIsAnsweredAsOne() throws IOException {
    String ping = "{\"jsonrpc\":\"2.0\",\"id\":%s,\"method\":\"ping\"}";
    String batch = "[" + ping.formatted(1) + "," + ping.formatted(2) + "]";
    Answer answer =
        host.connect("2025-03-26").post(batch).with("MCP-Protocol-Version", null).send();
    assertEquals("[1, 2]", answer.last().findValues("id").toString());
  }

  @Test
  void aHostThatDoesNotReadHoldsUpNoOne() throws Exception {
    Caller caller = host.connect(TestHost.STATELESS);
    // The reply holds it twice, which is more than the sockets' buffers take.
    int size = 7_000_000;
    try (Pending unread = caller.run("task.wait() return ('x'):rep(" + size + ")").start()) {
      host.awaitJobs(1).ended().get();
      unread.in().mark(1 << 20);
      unread.skipTo("200 OK");
      unread.in().reset();
      assertFields("{result: 1}", caller.run("return 1").send().reply());
      assertEquals(size, unread.read().reply().get("result").asString().length());
    }
  }

  @Test
  void aShutdownAnswersTheCallsThatItStops() throws Exception {
    try (Pending call = host.connect(TestHost.STATELESS).run("task.wait(100)").start()) {
      host.awaitJobs(1);
      host.close();
      assertFields("{cancelled: true}", call.read().reply());
    }
  }
}
