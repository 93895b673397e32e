package warden.server.tools;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static warden.server.Expect.assertFields;
import static warden.server.Expect.assertMentions;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import warden.server.Agent;
import warden.server.cli.Server;
import warden.server.cli.TestServer;

class ClientToolsTest {
  @AutoClose private final Agent agent = new Agent("--max-clients=3");

  @Test
  void clientsShareNothingAndRunInParallel() {
    String other = agent.call("create-client", "{}").get("client").asString();
    agent.run("getgenv().x = 1 Instance.new('Folder', workspace)");
    agent.host().startRun("hog", "while true do end", Map.of());
    assertFields(
        "{result: true}",
        agent.runOn(other, "return not x and not workspace:FindFirstChild('Folder')"));
    agent.host().sendNotification("notifications/cancelled", Map.of("requestId", "hog"));
  }

  @Test
  void aClientIsSetUpAsAskedAndListed() {
    agent.call("create-client", "{name: 'a', clock: 'Virtual', side: 'client'}");
    agent.call("create-client", "{name: 'b', plain: 'true'}");
    assertFields(
        "{result: true}",
        agent.runOn("a", "task.wait(3600) return game:GetService('RunService'):IsClient()"));
    assertFields("{valueType: 'nil'}", agent.runOn("b", "return game"));
    JsonNode list = agent.call("list-clients", "{}");
    assertEquals(List.of("embedded", "a", "b"), list.findValuesAsString("id"));
    assertFields("{active: 'embedded'}", list);
    assertFields("{kind: 'embedded', active: false}", list.at("/clients/1"));
    assertFields(
        "{clock: 'virtual', side: 'client', roblox: true}", list.at("/clients/1/capabilities"));
  }

  @Test
  void namesAndTheNumberOfClientsAreChecked() {
    assertMentions(agent.refusal("create-client", "{name: 'embedded'}"), "exists already");
    assertMentions(
        agent.refusal("create-client", "{name: 'a b'}"), "letters, digits", "tool-schema");
    assertMentions(agent.refusal("create-client", "{plain: 1}"), "true or false");
    agent.call("create-client", "{name: 'embedded-2'}");
    assertFields("{client: 'embedded-3'}", agent.call("create-client", "{}"));
    assertMentions(agent.refusal("create-client", "{}"), "--max-clients", "reset-client");
    agent.call("reset-client", "{client: 'embedded-2', remove: true}");
    assertFields("{client: 'embedded-4'}", agent.call("create-client", "{}"));
  }

  @Test
  void aRemovedActiveClientIsNeverReplaced() {
    agent.call("create-client", "{name: 'a'}");
    assertFields("{active: 'a'}", agent.call("select-client", "{client: 'a'}"));
    String job = agent.defer("task.wait(100)");
    assertFields(
        "{client: 'a', removed: true, cancelledJobs: 1}",
        agent.call("reset-client", "{remove: true}"));
    assertFields("{state: 'cancelled', live: false}", agent.job(job));

    agent.call("create-client", "{name: 'a'}");
    assertMentions(agent.refusal("run-deferred", "{code: ''}"), "\"a\" is gone", "select-client");
    assertMentions(agent.refusal("reset-client", "{}"), "is gone");
    assertFields("{active: null}", agent.call("list-clients", "{}"));
    agent.call("select-client", "{client: 'a'}");
    assertFields("{client: 'a'}", agent.run("return").get("receipt"));
  }

  @Test
  void theFirstClientCanBeClearedHoweverBusyButNotRemoved() {
    agent.run("getgenv().x = 1");
    agent.defer("while true do end");
    assertMentions(agent.refusal("reset-client", "{remove: true}"), "cannot be removed");
    assertFields("{reset: true, cancelledJobs: 1}", agent.call("reset-client", "{}"));
    assertFields("{valueType: 'nil'}", agent.run("return x"));
  }

  @Test
  void aChoiceBelongsToItsSessionAndAStatelessOneCannotChoose() {
    try (Server server = TestServer.start(TestServer.newHome())) {
      Session chooser = server.newSession();
      Map<String, String> a = Map.of("client", "a");
      call(server, chooser, "create-client", Map.of("name", "a"));
      call(server, chooser, "select-client", a);
      Session stateless = server.newStatelessSession();
      assertMentions(
          call(server, stateless, "select-client", a).get("error").asString(),
          "Pass \"client\": \"a\"");
      assertFields("{active: 'a'}", call(server, chooser, "list-clients", Map.of()));
      for (Session other : List.of(stateless, server.newSession())) {
        assertFields("{active: 'embedded'}", call(server, other, "list-clients", Map.of()));
      }
    }
  }

  @Test
  void allClientsCanBeListedPageByPage() throws IOException {
    try (Agent many = new Agent("--max-reply=4K")) {
      for (int i = 1; i < 40; i++) {
        many.call("create-client", "{plain: true}");
      }
      JsonNode page = many.call("list-clients", "{}");
      Set<String> ids = new HashSet<>(page.findValuesAsString("id"));
      assertTrue(page.toString().length() <= 4096);
      while (page.has("nextOffset")) {
        page = many.call("list-clients", "{offset: %s}", page.get("nextOffset"));
        ids.addAll(page.findValuesAsString("id"));
      }
      assertEquals(40, ids.size());
    }
  }

  private static JsonNode call(
      Server server, Session session, String tool, Map<String, ?> arguments) {
    return Json.MAPPER.readTree(
        server.toolbox().call(tool, arguments, new Call(session)).join().toJson());
  }
}
