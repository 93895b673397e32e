package warden.server.clients.live;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static warden.server.Expect.assertFields;
import static warden.server.Expect.assertMentions;
import static warden.server.clients.live.TestBridge.entryOf;
import static warden.server.clients.live.TestBridge.eventually;
import static warden.server.clients.live.TestBridge.select;

import java.io.IOException;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import warden.server.Agent;

/** Hosts and servers that come and go, with a real Lune. */
class LuneLinkTest {
  private static final Duration LONG_GRACE = Duration.ofSeconds(30);
  private static final Duration SHORT_GRACE = Duration.ofSeconds(1);
  private static final String COUNTING = "while true do _G.n = (_G.n or 0) + 1 task.wait() end";
  private static final String IS_STILL =
      "local before = _G.n task.wait(0.05) return _G.n == before";

  @BeforeEach
  void needsLune() {
    LuneProcess.assumeInstalled();
  }

  private static LuneProcess through(Relay relay, TestBridge bridge) throws IOException {
    String script = ConnectorScript.setUp(bridge.home(), "lune/Main");
    return new LuneProcess(bridge, script.replace(":{link.port}/", ":" + relay.port() + "/"));
  }

  @Test
  void aJobRunsOnceAndItsResultSurvivesABreak() throws IOException {
    TestBridge bridge = TestBridge.create(1, LONG_GRACE);
    try (Agent agent = bridge.newAgent();
        Relay relay = new Relay(bridge.settings().firstPort());
        LuneProcess _ = through(relay, bridge)) {
      select(agent, "lune");
      String taken = agent.defer("_G.n = (_G.n or 0) + 1 task.wait(0.2) print('late') return _G.n");
      eventually(() -> agent.job(taken).get("state").asString(), state -> !state.equals("queued"));
      relay.swallow();
      String swallowed = agent.defer("_G.m = (_G.m or 0) + 1 return _G.m");
      JsonNode withdrawn = agent.call("run-with-timeout", "{code: '_G.w = 1', timeoutSec: 0.3}");
      relay.cut();
      eventually(() -> entryOf(agent, "lune"), entry -> !entry.get("connected").asBoolean());
      assertMentions(agent.refusal("run-deferred", "{code: '_G.w = 2'}"), "link", "down");

      relay.restore();

      assertFields("{result: 1, output: [{level: 'print', text: 'late'}]}", agent.await(taken));
      assertFields("{result: 1}", agent.await(swallowed));
      assertFields("{started: false}", withdrawn);
      assertFields("{result: '1 1 nil'}", agent.run("return `{_G.n} {_G.m} {_G.w}`"));
    }
  }

  @Test
  void afterTheGraceBothSidesGiveUpAndNothingRunsAgain() throws IOException {
    TestBridge bridge = TestBridge.create(1, SHORT_GRACE);
    try (Agent agent = bridge.newAgent();
        Relay relay = new Relay(bridge.settings().firstPort());
        LuneProcess _ = through(relay, bridge)) {
      select(agent, "lune");
      String job = agent.defer(COUNTING);
      agent.run("return 1");

      relay.cut();
      assertFields("{state: 'lost'}", agent.await(job));
      relay.restore();

      select(agent, "lune-2");
      eventually(() -> agent.run(IS_STILL), reply -> reply.get("result").asBoolean());
    }
  }

  @Test
  void twoServersShareAHostAndOneCanClose() throws IOException {
    TestBridge bridge = TestBridge.create(2, LONG_GRACE);
    Agent first = bridge.newAgent();
    try (first;
        Agent second = bridge.newAgent();
        LuneProcess _ = new LuneProcess(bridge)) {
      select(first, "lune");
      select(second, "lune");
      first.defer(COUNTING);
      first.run("getgenv().from = 'first'");
      String own = second.defer("repeat task.wait() until go return from");

      first.close();

      eventually(() -> second.run(IS_STILL), reply -> reply.get("result").asBoolean());
      second.run("getgenv().go = true");
      assertFields("{result: 'first'}", second.await(own));
    }
  }

  @Test
  void aHostThatVanishesLosesItsJobsAndNoNamesakeStandsIn() throws IOException {
    TestBridge bridge = TestBridge.create(1, SHORT_GRACE);
    try (Agent agent = bridge.newAgent()) {
      LuneProcess selected = new LuneProcess(bridge);
      try (selected) {
        select(agent, "lune");
        try (LuneProcess _ = new LuneProcess(bridge)) {
          eventually(() -> entryOf(agent, "lune-2"), entry -> !entry.isMissingNode());
          String job = agent.defer("print('so far') task.wait(100)");
          eventually(() -> agent.job(job), reply -> reply.has("output"));

          selected.close();

          assertFields(
              "{state: 'lost', live: false, output: [{level: 'print', text: 'so far'}]}",
              agent.await(job));
          assertMentions(agent.refusal("run-deferred", "{code: '_G.x = 1'}"), "\"lune\" is gone");
          assertTrue(entryOf(agent, "lune").isMissingNode());
          assertFields("{result: true}", agent.runOn("lune-2", "return _G.x == nil"));
        }
      }
    }
  }

  @Test
  void theConnectorTrustsNoServerWithAnotherSecretOrBehindAnotherPort() throws IOException {
    TestBridge bridge = TestBridge.create(1, LONG_GRACE);
    try (Agent agent = bridge.newAgent();
        Relay relay = new Relay(bridge.settings().firstPort())) {
      BridgeSettings relayed = new BridgeSettings(relay.port(), 1, LONG_GRACE, TestBridge.BUDGET);
      for (String script :
          new String[] {
            ConnectorScript.bundle("lune/Main", "\"]] wrong\n", bridge.settings()),
            ConnectorScript.bundle("lune/Main", bridge.token(), relayed)
          }) {
        try (LuneProcess lune = new LuneProcess(bridge, script)) {
          eventually(lune::log, log -> log.contains("does not know this connector's secret"));
        }
      }
      assertEquals(1, agent.call("list-clients", "{}").get("clients").size());
    }
  }

  @Test
  void theConnectorSaysWhatItsHostLacks() throws IOException {
    TestBridge bridge = TestBridge.create(1, LONG_GRACE);
    String script = ConnectorScript.setUp(bridge.home(), "lune/Main");
    try (LuneProcess lune = new LuneProcess(bridge, script.replace("\tload = load,", ""))) {
      eventually(lune::log, log -> log.contains("lacks loadstring"));
    }
  }
}
