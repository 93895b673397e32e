package warden.server.clients.live;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import warden.luau.Luau;
import warden.luau.bytecode.Compiler;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.Vm;
import warden.luau.syntax.SyntaxError;

class CheckpointsTest {
  private static final Path SCRIPTS = Path.of("../luau/src/test/luau");

  private static final String RENEWING =
      """
      local W = { 1000 }
      function W.check() W[1] = 1000 end
      function W.watch(x) return x end
      __warden = W
      """;

  /** Lets several checks pass, to show that they keep coming. */
  private static final String STOPPING =
      """
      local W, checks = { 1000 }, 0
      function W.check()
        checks += 1
        if checks == 5 then print("stopped") end
        if checks >= 5 then error(W) end
        W[1] = 1000
      end
      function W.watch(x) return x end
      __warden = W
      """;

  @TestFactory
  List<DynamicTest> scriptsPrintTheSame() throws IOException {
    try (Stream<Path> files = Files.walk(SCRIPTS)) {
      return files
          .filter(file -> file.toString().endsWith(".luau"))
          .sorted()
          .map(file -> dynamicTest(SCRIPTS.relativize(file).toString(), () -> printsTheSame(file)))
          .toList();
    }
  }

  private static void printsTheSame(Path script) throws Exception {
    String name = script.getFileName().toString();
    assertEquals(
        Files.readString(script.resolveSibling(name.replace(".luau", ".out")), ISO_8859_1),
        printed(RENEWING, Files.readString(script, ISO_8859_1), "./" + name),
        name);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "while true do end",
        "while true do continue end",
        "repeat until false",
        "repeat local done = false if not done then continue end until done",
        "for i = 1, math.huge do end",
        "for i = 1, 2, 0 * -1 + 1e-300 do end",
        "for _ in math.abs, 1 do end",
        "local t = { 1 } for i in t do t[i + 1] = 1 end",
        "while true do for _ = 1, 3 do end end",
        "while true do repeat break until true end",
        "while (function() while true do end end)() do end",
        "local _ = `{(function() while true do end end)()}`",
        "local _ = { [(function() while true do end end)()] = 1 }",
        "local _ = if game then 1 else (function() while true do end end)()",
        "if game then elseif workspace then else do while true do end end end",
        "coroutine.wrap(function() while true do end end)()",
        "table.sort({ 1, 2 }, function() while true do end end)",
        "local function f(n) if n > 0 then f(n - 1) f(n - 1) end end f(99)",
        "local t = {} function t:f(n) if n > 0 then t:f(n - 1) t:f(n - 1) end end t:f(99)",
        "local function f() pcall(f) f() end f()",
        "local function f(n) if n < 1 then return elseif f(n - 1) then else f(n - 1) end end f(99)",
        "local function f(n) if n < 1 then elseif n > 0 then f(n - 1) f(n - 1) else f() end end f(99)",
        "local function f(n) if n < 0 then f() end return n > 0 and (f(n - 1) or f(n - 1)) end f(99)",
        "local function f(n) if n then print() else while true do end end end f()",
        "local function f(t, n) return n < 1 and 1 or t[n - 1] + t[n - 1] end local g, m = f, {}"
            + " m['__index'] = g return setmetatable({}, m)[60]",
        "local m = {} rawset(m, '__index', function(t, n) return n < 1 and 1 or t[n - 1] + t[n - 1]"
            + " end) return setmetatable({}, m)[60]",
        "local function f(t, n) return n < 1 and 1 or t[n - 1] + t[n - 1] end"
            + " return setmetatable({}, { __index = f })[60]",
        "local m = {} function m.any(t, n) return n < 1 and 1 or (t + (n - 1)) * (t + (n - 1)) end"
            + " return setmetatable({}, { __add = m.any }) + 60",
        "local function f() while true do end end setfenv(f, {}) f()"
      })
  void endlessCodeReachesCheck(String source) throws Exception {
    assertStops(source);
  }

  @Test
  void shortLoopsAndCallsDoNotAddUp() throws Exception {
    String prelude =
        RENEWING
            + """
            count = { rounds = 0, longest = 0 }
            function W.check()
              W[1], count.longest, count.rounds = 1000, math.max(count.longest, count.rounds), 0
            end
            """;
    String source =
        """
        local function inner(n) for _ = 1, n do count.rounds += 1 end end
        local function outer(n) for _ = 1, n do inner(n) end end
        for _, n in { 1, 3, 63, 64, 65, 999 } do
          for _ = 1, 5000 // n // n + 1 do outer(n) end
        end
        print(math.max(count.longest, count.rounds) < 1200)
        """;
    assertEquals("true\n", printed(prelude, source, "snippet"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(print)(1)",
        "for _ = 1, 1 do(print)(1)end",
        "repeat(print)(1)until true",
        "local function f()(print)(1)end f()",
        "local function f<T>(x: T): { T } print(x) return { x } end f(1)",
        "local function f(): typeof(function() while true do end end) print(1) end f()",
        "type T = {}print(1)",
        "type function f() while true do end end print(1)",
        "@native @checked local function f() print(1) end f()",
        "for _ = 1, 1 do -- end\r\n print(1) --[[ ]] end -- last",
        "print(`{(function() for i = 1, 1 do return i end end)()}`)",
        "local __warden = 1 for _ = 1, 1 do print(__warden) end",
        "local t = { Wait = function() return 1 end } print(nil or(t):Wait())"
      })
  void fitsInAnywhere(String source) throws Exception {
    assertEquals("1\n", printed(RENEWING, source, "snippet"));
  }

  @Test
  void keepsLinesAndHotComments() {
    String head = "--!strict\r\n--!optimize 2\r\n--[[\n]]\r\n";
    String source = head + "while a do\r\n  b\n    :Connect(function()\r\n c() end)\nend\r\n";
    String result = insert(source);
    assertTrue(result.startsWith(head), result);
    String[] before = source.split("\n", -1);
    String[] after = result.split("\n", -1);
    assertEquals(before.length, after.length);
    for (int i = 0; i < before.length; i++) {
      int at = 0;
      for (char c : before[i].toCharArray()) {
        at = after[i].indexOf(c, at) + 1;
        assertTrue(at > 0, after[i]);
      }
    }
  }

  @Test
  void watchesSignalsAndChildren() throws Exception {
    String prelude = RENEWING + "function W.watch(x) print(x.name) return x end";
    String source =
        """
        local function named(name)
          return setmetatable({ name = name }, {
            __index = function(_, method) return function() return named(method) end end,
          })
        end
        named("first"):WaitForChild("x"):Wait():Other():Once {}
        ;(named("second")):Connect "x":ConnectParallel()
        """;
    assertEquals(
        "first\nWaitForChild\nOther\nsecond\nConnect\n", printed(prelude, source, "snippet"));
  }

  @Test
  void closuresStayShared() throws Exception {
    String source = "local function f() return function() print() end end print(f() == f())";
    assertEquals("true\n", printed(RENEWING, source, "snippet"));
  }

  @Test
  void leavesAloneWhatCannotRunLong() {
    for (String source : List.of("", "-- nothing", "return 1 + x.y", "local function f() end")) {
      assertEquals(source, insert(source));
    }
    assertTrue(insert("local function f(a) return a.b end f()").contains("(a) return a.b end"));
  }

  @ParameterizedTest
  @ValueSource(ints = {196, 197, 198, 199, 200})
  void worksAtTheLimitOfLocals(int count) throws Exception {
    String endless = locals("a", count) + "while true do end";
    assertStops(endless);
    assertStops("(function() " + endless + " end)()");
  }

  /** Studio compiles for its debugger, and then constants take registers too. */
  @Test
  void addsNoLocalToTwoHundredConstants() {
    assertFalse(insert("local a = 1 ".repeat(200) + "while true do end").contains("=__warden"));
  }

  @Test
  void worksAtTheLimitOfUpvalues() throws Exception {
    String uses = IntStream.range(0, 100).mapToObj(i -> "a" + i + " = b" + i).collect(joining(" "));
    assertStops(
        locals("a", 100)
            + "(function() "
            + locals("b", 100)
            + "(function() "
            + uses
            + " while true do end end)() end)()");
  }

  @Test
  void worksAtTheLimitOfRegisters() throws Exception {
    assertStops(locals("a", 150) + "while true do select(1" + ", a0".repeat(103) + ") end");
    String loops = "for _ in next, { 1 } do ".repeat(49) + "local a, b, c, d = {} ";
    assertStops("local a, b, c, d, e = {} " + loops + "while true do end" + " end".repeat(49));
  }

  @Test
  void worksAtTheLimitOfNesting() throws Exception {
    assertStops("do ".repeat(996) + "while true do end " + "end ".repeat(996));
  }

  @Test
  void refusesWhatDoesNotCompile() {
    assertThrows(SyntaxError.class, () -> insert("while true do"));
  }

  private static String locals(String prefix, int count) {
    return IntStream.range(0, count)
        .mapToObj(i -> "local " + prefix + i + " = {};")
        .collect(joining());
  }

  private static void assertStops(String source) throws Exception {
    onLargeStack(() -> Compiler.compile(source.getBytes(ISO_8859_1)));
    String runner = STOPPING + "print(select(2, pcall(assert(loadstring(SOURCE)))) == W)";
    String inserted = onLargeStack(() -> insert(source));
    assertEquals(
        "stopped\ntrue\n", printed(runner.replace("SOURCE", "[=[" + inserted + "]=]"), "", "none"));
  }

  private static String insert(String source) {
    return new String(Checkpoints.insert(source.getBytes(ISO_8859_1)), ISO_8859_1);
  }

  /** Runs the prelude on the built-in globals, and then the source with checkpoints. */
  private static String printed(String prelude, String source, String name) throws Exception {
    return onLargeStack(
        () -> {
          StringBuilder printed = new StringBuilder();
          Luau luau = new Luau((thread, line) -> printed.append(line.toLatin1()).append('\n'));
          luau.freezeLibraries();
          LuaTable library = luau.library();
          luau.run(prelude.getBytes(ISO_8859_1), "prelude", library);
          luau.run(insert(source).getBytes(ISO_8859_1), name, luau.newGlobals(library.freeze()));
          return printed.toString();
        });
  }

  private static <T> T onLargeStack(Callable<T> work) throws Exception {
    FutureTask<T> task = new FutureTask<>(work);
    Thread.ofPlatform().daemon().stackSize(Vm.STACK_BYTES).start(task);
    return task.get(60, TimeUnit.SECONDS);
  }
}
