package warden.server.projects;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static warden.server.Expect.assertFields;
import static warden.server.Expect.assertMentions;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import warden.server.Agent;

/** What goes wrong in other tools that run a game's code. */
class ProjectScenariosTest {
  static final String DELAYED_SPEC =
      """
      return function()
        local Promise = require(game.ReplicatedStorage.Packages.Promise)
        describe("a delay", function()
          it("resolves", function()
            expect((Promise.delay(0.1):await())).to.equal(true)
          end)
          it("rejects", function()
            expect((Promise.delay(0.1):await())).to.equal(false)
          end)
        end)
      end
      """;

  private Game game;
  private Agent agent;

  @BeforeEach
  void start(@TempDir Path temp) throws IOException {
    game = Game.copyTo(temp);
    agent = game.serve();
  }

  @AfterEach
  void stop() throws IOException {
    agent.close();
  }

  @Test
  void aWaitForAMissingChildTimesOutWithItsOutputLineAndName() {
    run("return workspace");
    JsonNode reply =
        agent.call(
            "run-with-timeout",
            "{code: 'print(\"a\")\\nworkspace:WaitForChild(\"Nope\")', timeoutSec: 1}");

    assertFields("{timedOut: true, output: [{level: 'print', text: 'a'}]}", reply);
    assertFields("{reason: 'child', line: 2}", reply.get("stuck"));
    assertMentions(reply.at("/stuck/detail").asString(), "Nope");
  }

  @Test
  void aModuleSeesEditedAddedAndDeletedFiles() throws IOException {
    String code = "return require(game.ReplicatedStorage.Shared.A)";
    assertFields("{result: false}", run("return pcall(function() " + code + " end)"));

    game.write("src/shared/A.luau", "return require(script.Parent.B)");
    game.write("src/shared/B.luau", "return 1");
    assertFields("{result: 1}", run(code));

    game.write("src/shared/B.luau", "return 2");
    assertFields("{result: 2, reloaded: ['src/shared/B.luau', 'src/shared/A.luau']}", run(code));

    Files.delete(game.root().resolve("src/shared/B.luau"));
    assertMentions(run(code).get("error").asString(), "src/shared/A.luau:1: B is not a valid");
  }

  @Test
  void initFilesSiblingsAndWallyPackagesLoadUnchanged() throws IOException {
    game.write("src/shared/Util.luau", "return require(script.Parent.Parent.Packages.Cleanup)");
    game.edit(
        "src/shared/Building/init.luau",
        "Building = {}",
        "Building = { cleanup = require(script.Parent.Util).new() }");

    JsonNode reply =
        run("local c = require(game.ReplicatedStorage.Shared.Building).cleanup c:add(1) c:run()");

    assertMentions(
        reply.get("error").asString(),
        "Packages/_Index/example_cleanup@1.0.0/cleanup/src/dispose.luau:5: attempt to index number");
  }

  @Test
  void specsThatWaitAreCountedAndAFailureNamesItsFileAndLine() throws IOException {
    game.write(
        "Packages/Promise.lua",
        """
        local function delay(seconds)
          local due, waiter, frames = os.clock() + seconds, coroutine.running(), nil
          frames = game:GetService("RunService").Heartbeat:Connect(function()
            if os.clock() >= due then
              frames:Disconnect()
              task.spawn(waiter, true)
            end
          end)
          return { await = coroutine.yield }
        end
        return { delay = delay }""");
    game.write("src/client/Delay.spec.luau", DELAYED_SPEC);

    JsonNode reply =
        run("require(game.ReplicatedStorage.DevPackages.Specs).run(game.ReplicatedStorage.Client)");

    assertEquals(
        "a delay rejects: src/client/Delay.spec.luau:8: expected false, got true\n1 passed, 1 failed\n",
        Game.outputOf(reply));
  }

  private JsonNode run(String code) {
    return agent.runOn("embedded", code);
  }
}
