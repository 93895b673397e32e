package warden.server.cli;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Stream;
import warden.luau.WarmUp;
import warden.server.home.Home;
import warden.server.tools.Json;

/**
 * A short, typical use of every command. The launcher's build runs it once while the JVM records,
 * so that real launches find their classes loaded and linked in an AOT cache, and know what to
 * compile.
 */
public final class Rehearsal {
  /** Enough for the JVM to compile all that a call runs, and so to note that it should. */
  private static final int CALLS = 1000;

  private static final String SNIPPET =
      """
      local squares: { number } = {}
      for i = 1, 50 do squares[i] = i * i / 2 end
      table.sort(squares, function(a, b) return a > b end)
      for key, value in { name = "x" } do print(`{key} = {value}`, math.floor(squares[1])) end
      getgenv().count = (getgenv().count or 0) + 1
      local ok = pcall(error, ("%d %s"):format(1, "a"):gsub("%a", string.upper))
      if not ok then task.spawn(function() task.wait() end) end
      return { squares, setmetatable({}, {}), at = os.clock() }
      """;

  private static final String STATELESS =
      """
      "io.modelcontextprotocol/protocolVersion":"2026-07-28",\
      "io.modelcontextprotocol/clientCapabilities":{},\
      "io.modelcontextprotocol/clientInfo":{"name":"rehearsal","version":"1"}""";

  private final StringJoiner messages = new StringJoiner("\n");
  private int lastId;

  private Rehearsal() {}

  public static void main(String[] args) throws InterruptedException, IOException {
    // What it runs has no place in the user's journal.
    Path home = Files.createTempDirectory("warden-rehearsal");
    try {
      rehearse(new Home(home));
      rehearseRequire(new Home(home), home.resolve("project"));
    } finally {
      try (Stream<Path> made = Files.walk(home)) {
        for (Path path : made.sorted(Comparator.reverseOrder()).toList()) {
          Files.deleteIfExists(path);
        }
      }
    }
  }

  private static void rehearse(Home home) throws InterruptedException, IOException {
    Rehearsal session = new Rehearsal();
    session.request(
        "initialize",
        """
        "protocolVersion":"2025-11-25","capabilities":{"roots":{},"elicitation":{}},\
        "clientInfo":{"name":"rehearsal","version":"1"},""",
        "");
    session.messages.add("{\"jsonrpc\":\"2.0\",\"method\":\"notifications/initialized\"}");
    session.useTools("\"progressToken\":1");
    session.request("server/discover", "", STATELESS);
    session.useTools(STATELESS);
    session.useTools(STATELESS + ",\"progressToken\":1");
    for (int i = 0; i < CALLS; i++) {
      session.call(
          "run-with-timeout",
          Map.of(
              "code",
              i % 2 == 0 ? SNIPPET : "local list = { " + i + " } return list[1] + 1",
              "timeoutSec",
              30),
          "");
    }
    run(home, session.messages.toString());
    run(home, "", "--max-memory", "64M", "--clock", "real");
    run(home, SNIPPET, "run", "--timeout", "30", "-");
    run(home, "local n = 0 for i = 1, 1e6 do n += i end", "run", "--plain", "-");
    WarmUp.run(() -> {});
  }

  private static void rehearseRequire(Home home, Path project)
      throws InterruptedException, IOException {
    Files.writeString(Files.createDirectory(project).resolve("module.luau"), "return {}");
    run(home, "require('./module')", "run", "--plain", "--project", project.toString(), "-");
  }

  private void useTools(String meta) {
    request("tools/list", "", meta);
    call("run-with-timeout", Map.of("code", SNIPPET), meta);
    call("run-with-timeout", Map.of("code", "task.wait() error('x')"), meta);
    call("run-with-timeout", Map.of("code", "task.wait(9)", "timeoutSec", 0.3), meta);
    call("run-with-timeout", Map.of("code", "return +"), meta);
    call("run-deferred", Map.of("code", "return 1", "mode", "delay", "delaySec", "0"), meta);
    call(
        "assert-state",
        Map.of("assertions", List.of(Map.of("expr", "{ 1 }", "equals", "{}"))),
        meta);
    call("list-jobs", Map.of(), meta);
    call("get-job", Map.of("jobId", "none-1"), meta);
    call("tool-schema", Map.of("name", "get-job"), meta);
    call("list-clients", Map.of(), meta);
  }

  private void call(String tool, Map<String, Object> arguments, String meta) {
    String json = Json.MAPPER.writeValueAsString(arguments);
    request("tools/call", "\"name\":\"" + tool + "\",\"arguments\":" + json + ",", meta);
  }

  private void request(String method, String params, String meta) {
    messages.add(
        "{\"jsonrpc\":\"2.0\",\"id\":%s,\"method\":\"%s\",\"params\":{%s\"_meta\":{%s}}}"
            .formatted(++lastId, method, params, meta));
  }

  private static void run(Home home, String input, String... args) throws InterruptedException {
    Streams streams =
        new Streams(
            new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)),
            OutputStream.nullOutputStream(),
            System.err);
    Main.run(streams, home, args);
  }
}
