package warden.server.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static warden.server.Expect.assertFields;
import static warden.server.Expect.assertMentions;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;
import warden.server.tools.Json;

class CommandLineTest {
  /** {@code out} has one char for each byte. */
  private record Ran(int status, String out, String err) {}

  @TempDir private Path folder;

  @Test
  void printsGoToStdoutAsBytesAndWarningsToStderr() throws Exception {
    assertEquals(
        new Ran(0, "2\nÿ\0\n", "é\n"), run("-e", "print(1 + 1) warn('é') print('\\xFF\\0')"));
  }

  @Test
  void itRunsUntilNoThreadOrTimerIsPending() throws Exception {
    String code =
        "game:GetService('RunService').Heartbeat:Connect(function() end) task.delay(0.05, print, 'late')";
    assertEquals(new Ran(0, "late\n", ""), run("-e", code));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"-- note\nprint(1)", "@native function f() end print(1)", "print(#`${''}`)"})
  void codeIsNotTakenForCommandLineSyntax(String code) throws Exception {
    assertEquals(new Ran(0, "1\n", ""), run("-e", code));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          error("boom")                 | 1   | snippet:1: boom
          task.defer(error, "child")    | 1   | child
          coroutine.yield()             | 1   | nothing can ever wake
          while true do end             | 124 | timed out (busy
          task.delay(100, print)        | 124 | timed out (sleep
          """)
  void aFailureSetsTheStatusAndSaysWhy(String code, int status, String cause) throws Exception {
    Ran ran = run("--timeout", status == 124 ? "0.5" : "50", "-e", code);
    assertEquals(status, ran.status());
    assertMentions(ran.err(), cause);
  }

  @Test
  void aSyntaxErrorShowsItsLineWithACaret() throws Exception {
    String shown =
        """
        snippet:2:13: Expected identifier when parsing expression, got '*'
          \tprint('é', * 2)
          \t           ^
        """;
    assertEquals(new Ran(1, "", shown), run("-e", "print(1)\r\n\tprint('é', * 2)\r\n"));
  }

  @Test
  void aSyntaxErrorShowsOnlyPartOfALongLine() throws Exception {
    String filler = "f() ".repeat(1000);
    List<String> lines = run("-e", filler + "? " + filler).err().lines().toList();
    assertTrue(lines.get(1).length() < 200);
    assertEquals(lines.get(1).indexOf('?'), lines.get(2).indexOf('^'));
  }

  @Test
  void aSyntaxErrorAtTheEndOfTheSourceHasAPlace() throws Exception {
    assertMentions(run("-e", "if x then\n").err(), "snippet:2:1: Expected 'end'");
  }

  @Test
  void aFileMayHaveABomAShebangCrlfAndAnyName() throws Exception {
    Path file = folder.resolve("my script.luau");
    Files.writeString(
        file, "\uFEFF#!/usr/bin/env -S warden run\r\nprint(#[[\r\na\r\n]])\r\nerror('x')\r\n");
    Ran ran = run(file.toString());
    assertEquals("2\n", ran.out());
    assertMentions(ran.err(), "my script.luau:5: x");
  }

  @Test
  void codeMayStartAsAFileDoes() throws Exception {
    assertEquals(new Ran(0, "1\n", ""), run("-e", "\uFEFF#!/usr/bin/env luau\nprint(1)"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-16", "UTF-16LE", "UTF-16BE", "x-UTF-16LE-BOM"})
  void utf16IsNamedAsTheCause(String encoding) throws Exception {
    Path file = Files.writeString(folder.resolve("a.luau"), "print(1)", Charset.forName(encoding));
    assertRefused(1, "encoded as UTF-16", run(file.toString()));
  }

  @Test
  void aFileThatCannotBeRunIsNamed() throws Exception {
    assertRefused(1, "none.luau: there is no such file", run(folder + "/none.luau"));
    assertRefused(1, "it is a folder", run(folder.toString()));
    Path file = Files.writeString(folder.resolve("a.luau"), "\uFEFF" + " ".repeat(1022));
    assertRefused(1, "1024 bytes", run("--max-source", "1K", file.toString()));
  }

  @Test
  void aDashReadsStdin() throws Exception {
    assertEquals(new Ran(0, "3\n", ""), warden("print(3)", "run", "-"));
    assertEquals(new Ran(0, "", ""), warden("", "run", "-"));
  }

  @Test
  void jsonIsOneObjectWhateverHappens() throws Exception {
    assertJson(
        0, "{result: 1, output: [{level: 'print', text: 'a'}]}", "-e", "print('a') return 1");
    assertJson(1, "{error: 'snippet:1: x'}", "-e", "error('x')");
    assertJson(1, "{childErrors: 1}", "-e", "task.defer(error)");
    assertJson(
        124,
        "{error: 'x'}",
        "--timeout",
        "0.5",
        "-e",
        "task.spawn(function() task.wait(100) end) error('x', 0)");
    assertJson(124, "{result: 7}", "--timeout", "1", "-e", "task.delay(100, print) return 7");
    assertJson(1, "{line: 1, column: 1}", "-e", "?");
    assertJson(124, "{timedOut: true, killed: true}", "--timeout", "0.5", "-e", "task.wait(100)");
  }

  @Test
  void commonOptionsReachTheClientFromEitherSideOfTheCommand() throws Exception {
    String code = "print(game, getthreadidentity(), task.wait(3600) >= 3600)";
    assertEquals(
        new Ran(0, "nil\t2\ttrue\n", ""),
        warden("", "--plain", "--clock", "virtual", "run", "--thread-context=2", "-e", code));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --max-memory=8MiB    | local s = string.rep("x", 2e7)                          | not enough memory
          --max-busy-sec=0.1   | while true do end                                       | --max-busy-sec
          --max-call-depth=50  | local function f(n) return n > 99 or not f(n + 1) end f(1) | stack overflow
          --max-threads=10     | for _ = 1, 99 do task.spawn(task.wait) end              | too many threads
          """)
  void limitsAreOptions(String option, String code, String error) throws Exception {
    assertRefused(1, error, run(option, "-e", code));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          run                      | Give one script
          run a.luau -e x          | Give one script
          run --timeout soon a     | a number of seconds above 0
          run --timeout -1 a       | a number of seconds above 0
          run --timout 1 a         | --timeout
          --max-memory lots        | a size from 1M to 1T
          --max-reply 10           | a size from 4K to 256M
          --clock fast             | one of "real", "virtual"
          --thread-context 99      | from 0 to 13
          frobnicate               | frobnicate
          --project nowhere        | a folder or a project file that exists
          --allow pom.xml          | a folder that exists
          --side both              | one of "server", "client"
          run --read-only -e x     | --read-only refuses
          run --max-clients 2 -e x | --max-clients
          --max-clients 2 run -e x | --max-clients is an option of servers
          --allow . connector lune | --allow is an option of servers
          """)
  void aWrongCommandLineIsExplained(String line, String cause) throws Exception {
    assertRefused(2, cause, warden("", line.split(" ", -1)));
  }

  @Test
  void aScriptRunsWithTheProjectSideAndSignalsThatWereAskedFor() throws Exception {
    Files.writeString(folder.resolve("m.luau"), "return 'm'");
    String code =
        """
        local event = Instance.new("BindableEvent")
        event.Event:Connect(print)
        event:Fire("first")
        print(require("./m"), game:GetService("RunService"):IsClient())
        """;
    assertEquals(
        new Ran(0, "first\nm\ttrue\n", ""),
        run("--project=" + folder, "--side=client", "--signal-behavior=immediate", "-e", code));
  }

  @ParameterizedTest
  @ValueSource(strings = {"--max-clients=7 serve", "serve --max-clients=7"})
  void serverOptionsCountOnEitherSideOfServe(String line) {
    CommandLine parser = newParser();
    parser.parseArgs(line.split(" ", -1));
    assertEquals(7, parser.getCommandSpec().findOption("--max-clients").<Integer>getValue());
  }

  @Test
  void helpAndVersionGoToStdout() throws Exception {
    assertMentions(warden("", "--help").out(), "MCP server", "run", "--max-memory");
    assertMentions(run("--help").out(), "-e CODE", "--timeout", "--plain", "124");
    assertMentions(warden("", "--version").out(), "luau-warden");
  }

  @Test
  void everyCommandHasHelpWithAnExampleThatParses() throws Exception {
    assertHelpHasExample(newParser());
  }

  private void assertHelpHasExample(CommandLine command) throws Exception {
    String name = command.getCommandSpec().qualifiedName();
    Ran ran = warden("", (name + " --help").substring("warden ".length()).split(" ", -1));
    assertEquals(0, ran.status());
    String example = ran.out().lines().toList().getLast().strip();
    assertMentions(ran.out(), "Example:");
    assertTrue(example.startsWith(name), name + " has the example " + example);
    String arguments = example.replaceAll("^warden | > .*", "").replaceAll("path/to/\\w+", ".");
    newParser().parseArgs(arguments.split(" ", -1));
    for (CommandLine subcommand : command.getSubcommands().values()) {
      assertHelpHasExample(subcommand);
    }
  }

  private static CommandLine newParser() {
    return new WardenCommand(Streams.ofProcess(), TestServer.newHome()).parser();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "error('é')",
        "error({})",
        "task.defer(function() error('x') end)",
        "task.wait(99)"
      })
  void aFailureAtRunTimeShowsItsLineWithACaret(String line) throws Exception {
    Path file = Files.writeString(folder.resolve("a (1).luau"), "local a\r\n\t" + line + "\r\n");
    String err = run("--timeout", line.contains("wait") ? "2" : "50", file.toString()).err();
    assertMentions(err, "  " + line + "\n", "  ^\n");
  }

  @Test
  void aFailureInAModuleShowsItsLineAndTheScripts() throws Exception {
    Files.writeString(
        folder.resolve("é b.luau"), "\uFEFFreturn function(x)\r\n\treturn x.y\r\nend");
    String shown =
        """
        é b.luau:2: attempt to index nil with 'y'
          é b.luau:2
            return x.y
            ^
          snippet:1
            require('./é b')()
            ^
        """;
    assertEquals(
        new Ran(1, "", shown), run("--project", folder.toString(), "-e", "require('./é b')()"));
  }

  @Test
  void aSyntaxErrorInAModuleShowsItsLine() throws Exception {
    Files.writeString(folder.resolve("bad.luau"), "local a\nreturn * 2");
    String err = run("--project", folder.toString(), "-e", "require('./bad')").err();
    assertMentions(err, "got '*'\n  return * 2\n  ^\n");
  }

  @Test
  void anErrorShowsNoLineFromOutsideTheProject() throws Exception {
    Files.writeString(folder.resolve("other.luau"), "return 'private'");
    Path project = Files.createDirectory(folder.resolve("game"));
    String code = "error('../other.luau:1: x', 0)";
    assertEquals(
        "../other.luau:1: x\n  snippet:1\n    " + code + "\n    ^\n",
        run("--project", project.toString(), "-e", code).err());
  }

  @Test
  void theServerTakesOptionsToo() throws Exception {
    Ran ran = warden("x".repeat(2000), "--max-message", "1K");
    assertEquals(0, ran.status());
    assertMentions(ran.out(), "limit of 1024 bytes");
  }

  private static void assertJson(int status, String fields, String... args) throws Exception {
    List<String> all = new ArrayList<>(List.of(args));
    all.add("--json");
    Ran ran = run(all.toArray(String[]::new));
    assertEquals(status, ran.status());
    assertEquals("", ran.err());
    assertFields(fields, Json.MAPPER.readTree(ran.out()));
  }

  private static void assertRefused(int status, String cause, Ran ran) {
    assertEquals(new Ran(status, "", ran.err()), ran);
    assertMentions(ran.err(), cause);
    assertFalse(ran.err().contains("Exception"), ran.err());
  }

  private static Ran run(String... args) throws InterruptedException {
    List<String> all = new ArrayList<>(List.of(args));
    all.addFirst("run");
    return warden("", all.toArray(String[]::new));
  }

  private static Ran warden(String input, String... args) throws InterruptedException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Streams streams = new Streams(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err);
    int status = Main.run(streams, TestServer.newHome(), args);
    return new Ran(status, out.toString(ISO_8859_1), err.toString(UTF_8));
  }
}
