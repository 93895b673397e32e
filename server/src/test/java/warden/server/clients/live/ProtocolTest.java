package warden.server.clients.live;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static warden.server.Expect.assertFields;
import static warden.server.Expect.assertMentions;
import static warden.server.clients.live.TestBridge.entryOf;
import static warden.server.clients.live.TestBridge.eventually;

import java.io.IOException;
import java.net.http.WebSocketHandshakeException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletionException;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import warden.server.Agent;
import warden.server.jobs.JobLimits;
import warden.server.jobs.OutputLog;
import warden.server.transport.TestHost;

/** The server's side of the protocol, with hosts that are slow, wrong or broken. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ProtocolTest {
  private final TestBridge bridge = TestBridge.create(1, Duration.ofSeconds(2));
  @AutoClose private final Agent agent = bridge.newAgent();
  private int hosts;

  private FakeHost selectedHost() throws IOException {
    String name = "host" + ++hosts;
    FakeHost host = FakeHost.attached(bridge, name);
    TestBridge.select(agent, name);
    return host;
  }

  private String startJob(FakeHost host) {
    String job = agent.defer("");
    host.expect("run");
    return job;
  }

  private void assertLostAndHarmless(String job) {
    JsonNode reply = agent.await(job);
    assertFields("{state: 'lost', live: false}", reply);
    assertMentions(reply.get("cancelReason").asString(), "malformed");
    assertFields("{result: 1}", agent.runOn("embedded", "return 1"));
  }

  @Test
  void aJobThatIsNeverTakenIsWithdrawnAndNeverSent() throws IOException {
    try (FakeHost host = selectedHost()) {
      JsonNode reply = agent.call("run-with-timeout", "{code: 'return 1', timeoutSec: 0.1}");

      assertFields("{timedOut: true, started: false}", reply);
      assertFields("{reason: 'queued'}", reply.get("stuck"));
      host.expect("knock");
      host.send("{type: 'ready'}");
      assertEquals(agent.defer("return 2"), host.expect("run").get("job").asString());
    }
  }

  @Test
  void aJobThatIsTakenInSilenceTimesOutAndItsLateResultIsReadable() throws IOException {
    try (FakeHost host = selectedHost()) {
      Map<String, ?> arguments = Map.of("code", "return 1", "timeoutSec", 0.5, "undoLabel", "Tidy");
      agent.host().send(1, "tools/call", TestHost.callOf("run-with-timeout", arguments), Map.of());
      host.expect("knock");
      host.send("{type: 'ready'}");
      JsonNode run = host.expect("run");
      String job = run.get("job").asString();
      assertFields("{undoLabel: 'Tidy', kill: false}", run);

      JsonNode reply = agent.host().next().at("/result/structuredContent");
      assertFields("{timedOut: true, started: null}", reply);
      assertMentions(reply.at("/stuck/detail").asString(), "silent");
      assertFields("{state: 'running', threads: 1}", agent.job(job));

      host.report(job, "live: false, outcome: {count: 1, value: {type: 'number', text: '1'}}");
      assertFields("{state: 'completed', result: 1}", agent.await(job));
    }
  }

  @Test
  void aHostThatHasBeenIdleForAWhileIsKnockedAgain() throws Exception {
    try (FakeHost host = selectedHost()) {
      agent.host().startRun(1, "", Map.of());
      host.expect("knock");
      host.send("{type: 'ready'}");
      host.report(
          host.expect("run").get("job").asString(),
          "live: false, outcome: {count: 1, value: {type: 'number', text: '1'}}");
      assertFields("{result: 1}", agent.host().next().at("/result/structuredContent"));

      Thread.sleep(5);
      agent.host().startRun(2, "", Map.of());
      host.expect("knock");
      host.send("{type: 'bye'}");
      assertFields("{cancelled: true}", agent.host().next().at("/result/structuredContent"));
    }
  }

  @Test
  void aCallWhoseHostLeavesSaysThatItsJobIsLost() throws IOException {
    try (FakeHost host = selectedHost()) {
      agent.host().startRun(1, "", Map.of());
      host.expect("knock");
      host.send("{type: 'ready'}");
      host.expect("run");
      host.send("{type: 'bye'}");
      assertFields(
          "{completed: false, lost: true}", agent.host().next().at("/result/structuredContent"));
    }
  }

  @Test
  void aSilentHostsJobCanBeCancelled() throws IOException {
    try (FakeHost host = selectedHost()) {
      String job = startJob(host);

      assertFields("{cancelled: true}", agent.call("cancel-job", "{jobId: '%s'}", job));

      host.expect("cancel");
      assertFields("{state: 'cancelled', live: false}", agent.job(job));
    }
  }

  @Test
  void aMessageThatComesTwiceCountsOnce() throws IOException {
    try (FakeHost host = selectedHost()) {
      String job = startJob(host);
      host.report(job, "live: true, lines: ['once']");
      host.rewind();
      host.report(job, "live: true, lines: ['once']");
      host.report(job, "live: false");
      assertFields("{nextCursor: 1}", agent.await(job));
    }
  }

  @Test
  void nothingRunsWithoutItsOwnersApproval() throws IOException {
    try (FakeHost host = selectedHost()) {
      host.send("{type: 'approval', approved: false}");
      eventually(() -> entryOf(agent, "host" + hosts), entry -> !entry.get("approved").asBoolean());

      assertMentions(agent.refusal("run-deferred", "{code: ''}"), "Press the button.");
      assertMentions(agent.refusal("assert-state", "{assertions: [{expr: '1'}]}"), "not allowed");
    }
  }

  @Test
  void aCallToAClientThatIsNotAttachedDoesNotRunWhenItComes() throws IOException {
    assertMentions(agent.refusal("run-deferred", "{code: 'early()', client: 'later'}"), "later");
    try (FakeHost host = FakeHost.attached(bridge, "later")) {
      TestBridge.select(agent, "later");
      agent.defer("return 2");
      assertFields("{source: 'return 2'}", host.expect("run"));
    }
  }

  @Test
  void aHostCannotTakeAnotherClientsName() throws IOException {
    try (FakeHost _ = FakeHost.attached(bridge, "embedded")) {
      assertFields("{kind: 'embedded'}", entryOf(agent, "embedded"));
      assertFields("{kind: 'studio'}", entryOf(agent, "embedded-2"));
    }
  }

  @Test
  void refusesNoProofAWrongOneAndTheServersOwn() throws IOException {
    for (int attempt = 0; attempt < 3; attempt++) {
      try (FakeHost host = new FakeHost(bridge, "")) {
        Handshake handshake = host.greet(attempt == 1 ? "wrong" : bridge.token());
        host.attach(
            "stranger", attempt == 0 ? null : handshake.proof(attempt == 1 ? "host" : "server"));
        assertMentions(host.expect("refused").get("reason").asString(), "secret");
        host.expect("closed");
      }
    }
    assertTrue(entryOf(agent, "stranger").isMissingNode());
  }

  @ParameterizedTest
  @ValueSource(strings = {"https://example.com", "http://127.0.0.1:1", "null"})
  void refusesBrowsers(String origin) {
    Throwable failure = assertThrows(CompletionException.class, () -> new FakeHost(bridge, origin));
    assertEquals(
        403,
        assertInstanceOf(WebSocketHandshakeException.class, failure.getCause())
            .getResponse()
            .statusCode());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "[",
        "{}",
        "{\"protocol\": 2}",
        "{\"protocol\": null}",
        "{\"protocol\": 1, \"nonce\": \"\"}"
      })
  void refusesAMalformedGreeting(String text) {
    try (FakeHost host = new FakeHost(bridge, "")) {
      host.sendText(text);
      host.expect("refused");
      host.expect("closed");
    }
  }

  @Test
  void closesAStrangerThatIsSilentOrLongWinded() {
    try (FakeHost silent = new FakeHost(bridge, "");
        FakeHost wordy = new FakeHost(bridge, "")) {
      wordy.sendText(" ".repeat(20_000));
      eventually(wordy.socket()::isInputClosed, closed -> closed);
      silent.expect("closed");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "not json",
        "[1]",
        "{\"ack\": null}",
        "{\"ack\": 0, \"seq\": 5, \"type\": \"ready\"}",
        "{\"ack\": 0, \"seq\": 1, \"type\": \"other\"}",
        "{\"ack\": 0, \"seq\": 1, \"type\": \"report\", \"job\": {}}"
      })
  void aMalformedFrameEndsItsHostAlone(String text) throws IOException {
    try (FakeHost host = selectedHost()) {
      String job = startJob(host);
      host.sendText(text);
      assertLostAndHarmless(job);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "live: 'perhaps'",
        "live: true, lines: [null]",
        "live: true, lines: [{hex: 'xyz'}]",
        "live: true, lines: [{level: 'loud', text: ''}]",
        "live: true, lines: [{dropped: 1e99}]",
        "live: false, outcome: {count: 1, value: {type: 'number', text: 'one'}}",
        "live: false, outcome: 1"
      })
  void aMalformedReportEndsItsHostAlone(String fields) throws IOException {
    try (FakeHost host = selectedHost()) {
      String job = startJob(host);
      host.report(job, fields);
      assertLostAndHarmless(job);
    }
  }

  @Test
  void aBinaryDeepOrOversizeMessageEndsItsHostAlone() throws IOException {
    for (int kind = 0; kind < 3; kind++) {
      try (FakeHost host = selectedHost()) {
        String job = startJob(host);
        if (kind == 0) {
          host.socket().sendBinary(ByteBuffer.allocate(1), true).join();
        } else {
          host.sendText(
              kind == 1
                  ? "[".repeat(100_000)
                  : " ".repeat((int) Wire.mostBytes(JobLimits.DEFAULT)) + "{\"ack\": 0}");
        }
        assertLostAndHarmless(job);
      }
    }
  }

  @Test
  void aMessageWithinTheLimitIsTaken() throws IOException {
    try (FakeHost host = selectedHost()) {
      String job = startJob(host);
      host.sendText(" ".repeat((int) Wire.mostBytes(JobLimits.DEFAULT) - 10) + "{\"ack\": 0}");
      host.report(job, "live: false, outcome: {count: 0, value: {type: 'nil', text: 'nil'}}");
      assertFields("{state: 'completed'}", agent.await(job));
    }
  }

  @Test
  void aFloodOfOutputIsBoundedAndCounted() throws IOException {
    try (FakeHost host = selectedHost()) {
      String job = startJob(host);
      String thousand =
          String.join(",", Stream.generate(() -> "'" + "x".repeat(100) + "'").limit(1000).toList());
      host.report(job, "live: true, lines: ['first', {dropped: 7}]");
      for (int i = 0; i < 100; i++) {
        host.report(job, "live: true, lines: [" + thousand + "]");
      }
      host.report(job, "live: false, lines: ['last']");
      agent.await(job);

      OutputLog.Page kept = agent.host().jobs().find(job).output().from(0);
      assertEquals(100_009, kept.total());
      assertTrue(kept.lines().size() < 10_000);
      assertEquals("first", kept.lines().getFirst().text().text());
      assertEquals(100_008, kept.lines().getLast().number());
    }
  }
}
