package warden.server.clients.live;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static warden.server.Expect.assertFields;
import static warden.server.Expect.assertMentions;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import warden.server.Agent;

class LuneContractTest extends LiveClientContract {
  @AutoClose private Agent agent;
  @AutoClose private LuneProcess lune;

  @BeforeAll
  void attach() throws IOException {
    LuneProcess.assumeInstalled();
    TestBridge bridge = TestBridge.create(1, Duration.ofSeconds(15));
    agent = bridge.newAgent();
    lune = new LuneProcess(bridge);
    TestBridge.select(agent, "lune");
  }

  @Override
  protected Agent agent() {
    return agent;
  }

  @AfterEach
  void nothingWentToLunesOwnOutput() {
    assertEquals(
        List.of(), lune.log().lines().filter(line -> !line.startsWith("Luau Warden: ")).toList());
  }

  @Test
  void isListedWithWhatItCanDo() {
    JsonNode entry = TestBridge.entryOf(agent, "lune");
    assertFields("{kind: 'lune', active: true, approved: true}", entry);
    assertFields("{undo: false, roblox: false}", entry.get("capabilities"));
    assertMentions(agent.refusal("run-with-timeout", "{code: '', undoLabel: 'x'}"), "no undo");
  }

  @Test
  void lunesLibrariesWorkAndItsTaskIsTheJobs() {
    JsonNode reply =
        run(
            """
            require("@lune/task").delay(100, print)
            local fs = require("@lune/fs")
            task.defer(print, "deferred")
            print(fs.isDir("."))
            fs.readFile("no such file")
            """);

    assertMentions(reply.get("error").asString(), "No such file");
    assertFields("{traceback: 'snippet:5'}", reply);
    assertEquals(List.of("deferred", "true"), outputOf(reply));
    assertFields("{threads: 1}", agent.job(idOf(reply)));
  }

  @Test
  void aHogThatTheHostResumedIsSetAside() {
    String hog =
        agent.defer("require('@lune/fs').isDir('.') getgenv().on = true while true do end");
    assertResult(true, "repeat task.wait() until on return on");
    assertFields("{preempted: true}", agent.job(hog));
  }

  @Test
  void aJobThatWaitsOnTheHostIsNoHogAndCanBeCancelled() {
    JsonNode reply =
        run(
            "getgenv().n = 0 while true do require('@lune/fs').isDir('.') getgenv().n += 1 end",
            0.6,
            "kill");

    assertFields("{timedOut: true, preempted: null}", reply);
    assertResult(true, "local before = n task.wait(0.05) return n == before");
  }

  @Test
  void resetClearsTheSharedTables() {
    run("_G.x = 1 shared.y = 2");
    agent.call("reset-client", "{}");
    assertResult("nil nil", "return `{_G.x} {shared.y}`");
  }

  @Test
  void writesVectorsAndRobloxValues() {
    assertResult(
        "{ vector.create(0.1, 0.1, 0.1), CFrame.new(1, 2, 3), Color3.fromRGB(1, 2, 3), UDim2.new(0.5, 1, 0, 2), Part \"Part\" }",
        """
        local roblox = require("@lune/roblox")
        return { vector.one / 10, roblox.CFrame.new(1, 2, 3), roblox.Color3.fromRGB(1, 2, 3), roblox.UDim2.new(0.5, 1, 0, 2), roblox.Instance.new("Part") }
        """);
  }
}
