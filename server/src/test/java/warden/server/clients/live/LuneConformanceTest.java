package warden.server.clients.live;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;
import static warden.server.Expect.assertFields;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import tools.jackson.databind.JsonNode;
import warden.luau.bytecode.Compiler;
import warden.server.Agent;

/** Checkpoints change nothing that Luau's conformance files see. See {@code ./conformance}. */
@EnabledIfSystemProperty(
    named = "luau.checkout",
    matches = ".+",
    disabledReason = "needs a Luau checkout: run ./conformance DIR")
class LuneConformanceTest {
  private static final Duration PATIENCE = Duration.ofSeconds(10);

  /**
   * Gives "OK" or an error, with the globals that the files expect and Lune lacks. Without a
   * connector, every checkpoint calls a {@code check} that does nothing.
   */
  private static final String RUNNER =
      """
      local fs, luau = require("@lune/fs"), require("@lune/luau")
      local env = setmetatable({ limitedstack = true, print = function() end }, { __index = getfenv() })
      env._G = env
      env.__warden = __warden or { 0, check = function() end, watch = function(x) return x end }
      function env.collectgarbage() return gcinfo() end
      function env.loadstring(source, name)
        local ok, chunk = pcall(luau.load, source, { debugName = name or source })
        if ok then return setfenv(chunk, env) end
        return nil, string.match(tostring(chunk), "^syntax error: ([^\\n]*)")
      end
      local chunk, problem = env.loadstring(fs.readFile([=[%s]=]), "=%s")
      local outcome = if chunk then select(2, pcall(chunk)) else problem
      """;

  private final TestBridge bridge = TestBridge.create(1, Duration.ofSeconds(60));

  @TestFactory
  List<DynamicTest> whatPassesOnLunePassesWithCheckpoints() throws IOException {
    LuneProcess.assumeInstalled();
    Path folder = Path.of(System.getProperty("luau.checkout"), "tests", "conformance");
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(file -> file.toString().endsWith(".luau"))
          .sorted()
          .map(file -> dynamicTest(file.getFileName().toString(), () -> check(file)))
          .toList();
    }
  }

  private void check(Path file) throws Exception {
    String name = file.getFileName().toString();
    assumeTrue(onLuneAlone(file).equals("OK"), name + " does not pass on Lune");

    Path checked = bridge.home().path().resolve(name);
    FutureTask<Path> writing =
        new FutureTask<>(() -> Files.write(checked, Checkpoints.insert(Files.readAllBytes(file))));
    Thread.ofPlatform().stackSize(Compiler.STACK_BYTES).start(writing);
    assertEquals("OK", onLuneAlone(writing.get()), name);

    JsonNode reply = setAsideConstantly(RUNNER.formatted(checked, name) + "return outcome");
    assertEquals("OK", reply.path("result").asString(""), () -> name + ", set aside: " + reply);
  }

  private String onLuneAlone(Path file) throws IOException {
    String script = RUNNER.formatted(file, file.getFileName()) + "print(outcome)";
    try (LuneProcess lune = new LuneProcess(bridge, script)) {
      return lune.endsWithin(PATIENCE) ? lune.log().strip() : "it did not end";
    }
  }

  /** Runs code on a connector with no budget, which sets it aside after each 0.1 ms. */
  private JsonNode setAsideConstantly(String code) throws IOException {
    BridgeSettings usual = bridge.settings();
    BridgeSettings restless =
        new BridgeSettings(usual.firstPort(), 1, usual.grace(), Duration.ZERO);
    String script = ConnectorScript.bundle("lune/Main", bridge.token(), restless);
    String hurried = script.replaceFirst("SLICE = [\\d.]+", "SLICE = 0.0001");
    assertNotEquals(script, hurried, "the connector has no SLICE");
    try (Agent agent = bridge.newAgent();
        LuneProcess _ = new LuneProcess(bridge, hurried)) {
      TestBridge.select(agent, "lune");
      JsonNode reply = agent.runOn("lune", code);
      assertFields("{preempted: true}", agent.job(reply.get("jobId").asString()));
      return reply;
    }
  }
}
