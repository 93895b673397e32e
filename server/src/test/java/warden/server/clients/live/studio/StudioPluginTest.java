package warden.server.clients.live.studio;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static warden.server.Expect.assertFields;
import static warden.server.Expect.assertMentions;
import static warden.server.clients.live.TestBridge.entryOf;
import static warden.server.clients.live.TestBridge.eventually;
import static warden.server.clients.live.TestBridge.select;
import static warden.server.clients.live.studio.Place.ALLOW;
import static warden.server.clients.live.studio.Place.STATUS;
import static warden.server.clients.live.studio.Place.STOP;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import warden.server.Agent;
import warden.server.clients.live.TestBridge;
import warden.server.clients.live.studio.HeadlessStudio.Mode;

/** What only Studio has: the buttons, playtests and undo. */
class StudioPluginTest {
  private static final String EDIT = "studio-edit";
  private static final String SERVER = "studio-play-server";
  private static final String CLIENT = "studio-play-client";

  private TestBridge bridge;
  @AutoClose private Agent agent;
  @AutoClose private Place place;

  @BeforeEach
  void attach() throws IOException {
    bridge = TestBridge.create(1, Duration.ofSeconds(1));
    agent = bridge.newAgent();
    place = new Place(bridge);
    select(agent, EDIT);
  }

  @AfterEach
  void thePluginNeverFailed() {
    assertEquals(List.of(), place.output().stream().filter(l -> l.startsWith("error")).toList());
  }

  @Test
  void runsNothingUntilItsOwnerAllowsIt() throws IOException {
    assertFields("{kind: 'studio', approved: false}", entryOf(agent, EDIT));
    assertMentions(agent.refusal("run-deferred", "{code: '_G.ran = true'}"), ALLOW);
    assertMentions(agent.refusal("assert-state", "{assertions: [{expr: 'true'}]}"), ALLOW);
    assertFalse(place.edit.plugin.isLit(ALLOW));

    allow();

    assertTrue(place.edit.plugin.isLit(ALLOW));
    assertFields("{result: true}", agent.run("return _G.ran == nil"));
    try (Place _ = new Place(bridge)) {
      awaitApproval("studio-edit-2", false);
    }
  }

  @Test
  void theSwitchAndTheStopButtonEndEvenBusyJobs() {
    allow();
    String hog = started("while true do end");
    place.edit.plugin.click(STOP);
    assertFields("{state: 'cancelled'}", agent.await(hog));

    String sleeper = started("task.wait(100)");
    place.edit.plugin.click(ALLOW);
    assertFields("{state: 'cancelled'}", agent.await(sleeper));
    awaitApproval(EDIT, false);
  }

  @Test
  void theStatusButtonShowsTheLink() throws IOException {
    eventually(() -> place.edit.plugin.isLit(STATUS), lit -> lit);
    place.edit.plugin.click(STATUS);
    assertMentions(
        place.output().getLast(), EDIT, "port " + bridge.settings().firstPort(), "not allowed");

    agent.close();

    eventually(() -> place.edit.plugin.isLit(STATUS), lit -> !lit);
    agent = bridge.newAgent();
    select(agent, EDIT);
  }

  @Test
  void aPlaytestsDataModelsAreClientsThatShareTheButtons() {
    HeadlessStudio server = place.play(Mode.PLAY_SERVER);
    awaitApproval(SERVER, false);
    server.plugin.click(ALLOW);
    awaitApproval(EDIT, true);
    HeadlessStudio client = place.play(Mode.PLAY_CLIENT);
    awaitApproval(CLIENT, true);

    String side =
        "_G.n = (_G.n or 0) + 1 return `{_G.n} {game:GetService('RunService'):IsClient()}`";
    assertFields("{result: '1 false'}", agent.runOn(SERVER, side));
    assertFields("{result: '1 true'}", agent.runOn(CLIENT, side));

    select(agent, SERVER);
    String job = started("task.wait(100)");
    client.plugin.click(STOP);
    assertFields("{state: 'cancelled'}", agent.await(job));

    client.close();
    place.edit.plugin.click(ALLOW);
    awaitApproval(SERVER, false);
  }

  @Test
  void aCopyThatStudioHasNotLinkedHasItsOwnSwitch() {
    allow();
    HeadlessStudio alone = place.open(Mode.PLAY_SERVER);
    awaitApproval(SERVER, false);
    alone.plugin.click(ALLOW);
    awaitApproval(SERVER, true);
  }

  @Test
  void aPlaytestThatEndsLosesItsJobAndKeepsItsOutput() {
    HeadlessStudio server = playServer();
    String job = agent.defer("print('so far') task.wait(100)");
    eventually(() -> agent.job(job), reply -> reply.has("output"));

    server.close();

    assertFields("{state: 'lost', output: [{level: 'print', text: 'so far'}]}", agent.await(job));
    assertMentions(agent.refusal("run-deferred", "{code: 'return 1'}"), SERVER, "gone");
  }

  @Test
  void withoutLoadstringCodeRunsAsAModule() {
    playServer();
    assertFields("{result: 3}", agent.run("x = 1 return loadstring('return x + ...')(2) -- end"));
    assertFields("{error: 'snippet:2: no'}", agent.run("export type T = {}\nerror('no')"));
    assertFields("{result: 300000}", agent.run("return #'" + "x".repeat(300_000) + "'"));
    assertFields("{result: true}", agent.run("return loadstring('(') == nil"));
    assertFields(
        "{result: true}",
        agent.run("return not game:FindFirstChildWhichIsA('ModuleScript', true)"));

    String hog = agent.defer("getgenv().on = true while true do end");
    assertFields("{result: true}", agent.run("return on"));
    assertFields("{preempted: true}", agent.job(hog));
  }

  @Test
  void snippetsSeeThePlaceAndThePluginButNotItsScript() {
    allow();
    assertFields(
        "{result: '{ Part \"Workspace.Part\", \"Plugin\", \"snippet\" }'}",
        agent.run("return { Instance.new('Part', workspace), plugin.ClassName, script.Name }"));
  }

  @Test
  void anUndoLabelMakesOneStepHoweverTheJobEnds() {
    allow();
    List<String> log = place.edit.history.log;
    agent.run("workspace.Name = 'unlabelled'");
    assertFields("{result: 1}", labelled("Paint", "task.wait() return 1", 30, "continue"));
    assertFields("{error: 'snippet:1: no'}", labelled("Fail", "error('no')", 30, "continue"));
    assertEquals(List.of("begin Paint", "Commit", "begin Fail", "Commit"), log);

    for (String onTimeout : List.of("continue", "kill")) {
      for (String code : List.of("task.wait(100)", "while true do end")) {
        log.clear();
        JsonNode reply = labelled("Slow", code, 0.3, onTimeout);
        assertFields("{timedOut: true}", reply);
        eventually(log::size, size -> size == 2);
        agent.call("cancel-job", "{jobId: %s}", reply.get("jobId"));
        assertEquals(List.of("begin Slow", "Commit"), log);
      }
    }
  }

  @Test
  void codeDoesNotRunIfItsUndoStepCannotBeMade() {
    allow();
    place.edit.history.inSoloPlaytest = true;
    JsonNode reply = labelled("Paint", "_G.ran = true", 30, "continue");
    assertMentions(reply.get("error").asString(), "Nothing ran", "playtest");
    assertFields("{result: true}", agent.run("return _G.ran == nil"));

    place.play(Mode.PLAY_SERVER);
    awaitApproval(SERVER, true);
    assertMentions(
        agent.refusal("run-with-timeout", "{code: '', undoLabel: 'x', client: '%s'}", SERVER),
        "no undo");
  }

  @Test
  void unloadingLeavesNothingBehind() throws InterruptedException {
    allow();
    Thread caller =
        Thread.ofPlatform()
            .start(
                () ->
                    labelled("Open", "workspace.Changed:Connect(print) task.wait(9)", 30, "kill"));
    eventually(place.edit.history.log::size, size -> size == 1);

    place.edit.plugin.unload();

    caller.join();
    assertEquals(List.of("begin Open", "Commit"), place.edit.history.log);
    assertEquals(0, place.edit.sockets.count());
    assertEquals(
        0, place.edit.ask(() -> place.edit.world().service("Workspace").connectionCount()));
    eventually(() -> entryOf(agent, EDIT), JsonNode::isMissingNode);
  }

  @Test
  void aBreakInTheLinkRunsNothingTwice() {
    allow();
    String job = started("_G.n = (_G.n or 0) + 1 task.wait(0.2) return _G.n");
    place.edit.sockets.cutAll();
    assertFields("{state: 'completed', result: 1}", agent.await(job));
    assertEquals(1, place.edit.sockets.count());
  }

  @Test
  void theLastPortIsReachedWithOneSocketToSpare() throws IOException {
    TestBridge wide = TestBridge.create(3, Duration.ofSeconds(1));
    Agent first = wide.newAgent();
    Agent second = wide.newAgent();
    try (Agent last = wide.newAgent()) {
      first.close();
      second.close();
      try (Place crowded = new Place(wide)) {
        select(last, EDIT);
        // Cut off before the server's welcome has arrived, it would come back as another client.
        eventually(() -> crowded.edit.plugin.isLit(STATUS), lit -> lit);
        crowded.edit.sockets.takenByOthers = 5;
        crowded.edit.sockets.cutAll();
        eventually(() -> crowded.edit.sockets.hasRefused, refused -> refused);
        crowded.edit.plugin.click(ALLOW);
        eventually(() -> entryOf(last, EDIT), entry -> entry.path("approved").asBoolean(false));
      }
    }
  }

  private void allow() {
    place.edit.plugin.click(ALLOW);
    awaitApproval(EDIT, true);
  }

  private HeadlessStudio playServer() {
    allow();
    HeadlessStudio server = place.play(Mode.PLAY_SERVER);
    awaitApproval(SERVER, true);
    select(agent, SERVER);
    return server;
  }

  private void awaitApproval(String client, boolean approved) {
    eventually(
        () -> entryOf(agent, client),
        entry -> entry.path("approved").asBoolean(!approved) == approved);
  }

  private String started(String code) {
    String job = agent.defer(code);
    eventually(() -> agent.job(job).get("state").asString(), "running"::equals);
    return job;
  }

  private JsonNode labelled(String label, String code, double seconds, String onTimeout) {
    Map<String, Object> arguments =
        Map.of("code", code, "undoLabel", label, "timeoutSec", seconds, "onTimeout", onTimeout);
    return agent.host().call("run-with-timeout", arguments).get("structuredContent");
  }
}
