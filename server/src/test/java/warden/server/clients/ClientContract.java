package warden.server.clients;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static warden.server.Expect.assertFields;
import static warden.server.Expect.assertMentions;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import warden.server.Agent;

/** What every kind of client must do, seen through the tools. Each kind has a subclass. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
public abstract class ClientContract {
  /** The agent of the whole class, whose active client is the one under test. */
  protected abstract Agent agent();

  @AfterEach
  void resetClient() {
    agent().call("reset-client", "{}");
  }

  protected JsonNode run(String code) {
    return run(code, 30, "continue");
  }

  protected JsonNode run(String code, double seconds, String onTimeout) {
    return agent()
        .host()
        .call(
            "run-with-timeout", Map.of("code", code, "timeoutSec", seconds, "onTimeout", onTimeout))
        .get("structuredContent");
  }

  protected void assertResult(Object expected, String code) {
    JsonNode reply = run(code);
    assertEquals(expected.toString(), reply.path("result").asString(""), reply::toString);
  }

  protected JsonNode cancel(String jobId) {
    return agent().call("cancel-job", "{jobId: '%s'}", jobId);
  }

  protected static String idOf(JsonNode reply) {
    return reply.get("jobId").asString();
  }

  protected static List<String> outputOf(JsonNode reply) {
    return reply.path("output").valueStream().map(line -> line.path("text").asString("")).toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          nil                                   | {valueType: 'nil', result: null}
          false                                 | {valueType: 'boolean', result: false}
          2^53                                  | {valueType: 'number', result: 9007199254740992}
          0.1 + 0.2                             | {result: 0.30000000000000004}
          0/0                                   | {valueType: 'number', result: 'nan'}
          -1/0                                  | {result: '-inf'}
          "é\\0"                                | {valueType: 'string', result: 'é\\u0000', escaped: null}
          "x\\xE2y\\0"                          | {result: '"x\\\\xE2y\\\\x00"', escaped: true}
          "\\xED\\xA0\\x80"                     | {result: '"\\\\xED\\\\xA0\\\\x80"', escaped: true}
          1, nil, nil                           | {result: 1, returnCount: 3}
          {}                                    | {valueType: 'table', result: '{}'}
          { 1, 2, name = "x", at = { true } }   | {result: '{ 1, 2, at = { true }, name = "x" }'}
          { 1, nil, 3, [0] = 0, [true] = 1 }    | {result: '{ 1, [0] = 0, [3] = 3, [true] = 1 }'}
          { ["end"] = 1, ["a b"] = "\\n\\xff" } | {result: '{ ["a b"] = "\\\\n\\\\xFF", ["end"] = 1 }'}
          (function(t) t.me = t return t end){} | {result: '{ me = <cycle> }'}
          function() end                        | {result: 'function: snippet:1'}
          math.abs                              | {result: 'function: abs (built-in)'}
          coroutine.create(print)               | {result: 'thread: suspended'}
          buffer.fromstring("a\\0")             | {result: 'buffer.fromstring("a\\\\x00")'}
          setmetatable({ a = 1 }, { __tostring = error, __index = error, __iter = error, __len = error }) | {result: '{ a = 1 }'}
          """)
  void encodesResults(String expression, String fields) {
    assertFields(fields, run("return " + expression));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "local t = { string.rep('x', 999) } for i = 1, 100 do t = { t, t } end return t",
        "local t = {} for i = 1, 1000 do t = { t } end return t",
        "return string.rep('é', 3e6)"
      })
  void cutsWhatIsTooLargeOrTooDeep(String code) {
    assertTrue(run(code).has("truncated"));
  }

  @Test
  void anErrorHasItsLineAndTheSnippetsCallsAlone() {
    assertFields(
        "{completed: true, error: 'snippet:2: boom', traceback: 'snippet:2 function fail\\nsnippet:4'}",
        run("local function fail()\n error('boom')\n end\n fail()"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          { code = 1 }                                                               | { code = 1 }
          setmetatable({}, { __tostring = function() return "said" end })            | said
          setmetatable({ a = 1 }, { __tostring = function() while true do end end }) | { a = 1 }
          setmetatable({ a = 1 }, { __tostring = function() task.wait(100) end })    | { a = 1 }
          setmetatable({}, { __tostring = function() return "x" end, __metatable = 1 }) | x
          setmetatable({ a = 1 }, {})                                                | { a = 1 }
          nil                                                                        | nil
          """)
  void describesAnyError(String value, String text) {
    assertEquals(text, run("error(" + value + ")").get("error").asString());
  }

  @Test
  void endlessRecursionIsAnError() {
    JsonNode reply = run("local function f() return 1 + f() end f()");
    assertMentions(reply.get("error").asString(), "stack overflow");
    assertMentions(reply.get("traceback").asString(), "snippet:1 function f", "more calls");
  }

  @Test
  void outputHasItsLevelsAndItsBytes() {
    assertFields(
        """
        {childErrors: 1, output: [{level: 'print', text: 'a\\t1\\tnil'}, {level: 'warn', text: 'b 2'},
         {level: 'error', text: 'snippet:1: c\\nsnippet:1'},
         {level: 'print', text: '"\\\\xFF"', escaped: true}]}
        """,
        run(
            "print('a', 1, nil) warn('b', 2) task.spawn(function() error('c') end) print('\\xFF')"));
  }

  @Test
  void aFloodOfOutputKeepsItsHeadItsTailAndItsCount() {
    JsonNode reply = run("for i = 1, 1e5 do print(i) end error('last', 0)");

    assertFields("{error: 'last'}", reply);
    assertEquals("1", outputOf(reply).getFirst());
    assertEquals("100000", outputOf(reply).getLast());
    JsonNode end = agent().call("get-job", "{jobId: '%s', cursor: 99999}", idOf(reply));
    assertFields("{nextCursor: 100000}", end);
    assertEquals(List.of("100000"), outputOf(end));
    assertTrue(end.get("droppedLines").asInt() > 0);
  }

  @Test
  void globalsAreASnippetsOwnAndGetgenvIsShared() {
    run("own = 1 getgenv().common = 2 _G.wide = 3 shared.also = 4");
    assertResult("nil 2 3 4", "return `{own} {common} {_G.wide} {shared.also}`");
    assertResult(7, "x = 7 return loadstring('return x')()");
    assertResult("nil", "return tostring((loadstring('return +')))");
  }

  @Test
  void resetCancelsJobsAndClearsState() {
    String sleeper = agent().defer("getgenv().x = 1 task.wait(100)");

    assertFields("{cancelledJobs: 1}", agent().call("reset-client", "{}"));

    assertFields("{state: 'cancelled', live: false}", agent().job(sleeper));
    assertResult("nil", "return tostring(x)");
  }

  @Test
  void theTaskLibraryKeepsItsOrder() {
    assertResult(
        "spawn main defer soon late",
        """
        local log = {}
        task.delay(0.1, table.insert, log, "late")
        task.delay(0, table.insert, log, "soon")
        task.cancel(task.delay(0, table.insert, log, "cancelled"))
        task.defer(table.insert, log, "defer")
        task.spawn(table.insert, log, "spawn")
        table.insert(log, "main")
        assert(task.wait(0.15) >= 0.149)
        return table.concat(log, " ")
        """);
  }

  @Test
  void endlessDeferringStops() {
    JsonNode reply = run("local function again() task.defer(again) end again() task.wait()");
    assertMentions(outputOf(reply).getFirst(), "re-entrancy depth");
  }

  @Test
  void coroutinesPassValuesAndErrors() {
    assertResult(
        "3 suspended 30 false 7 dead false 8 false true",
        """
        local co = coroutine.create(function(a, b) error({ code = coroutine.yield(coroutine.yield(a + b) * 10) }) end)
        local _, sum = coroutine.resume(co, 1, 2)
        local status = coroutine.status(co)
        local _, product = coroutine.resume(co, sum)
        local ok, problem = coroutine.resume(co, 7)
        local wrapped, thrown = pcall(coroutine.wrap(error), { code = 8 })
        return `{sum} {status} {product} {ok} {problem.code} {coroutine.status(co)} {wrapped} {thrown.code} {(coroutine.close(co))} {(coroutine.close(co))}`
        """);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          task.wait(100)                                        | sleep
          coroutine.yield()                                     | yield
          while true do end                                     | busy
          coroutine.wrap(function() repeat until false end)()   | busy
          local function f(n) if n > 0 then f(n - 1) f(n - 1) end end f(99) | busy
          """)
  void aTimeoutSaysWhereTheJobIs(String code, String reason) {
    JsonNode reply = run("print('a')\n" + code, 0.3, "continue");

    assertFields("{timedOut: true, completed: false, started: null}", reply);
    assertFields("{reason: '" + reason + "', line: 2}", reply.get("stuck"));
    assertTrue(reply.get("elapsedMs").asInt() >= 300);
    assertEquals(List.of("a"), outputOf(reply));
    assertResult(1, "return 1");
    assertFields("{state: 'running', live: true}", agent().job(idOf(reply)));
  }

  @Test
  void aJobGoesOnAfterItsTimeout() {
    JsonNode reply = run("repeat task.wait() until go return 'late'", 0.2, "continue");
    run("getgenv().go = true");
    assertFields("{state: 'completed', result: 'late'}", agent().await(idOf(reply)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "while true do pcall(function() while true do getgenv().n += 1 end end) end",
        "while true do pcall(table.sort, { 1, 2 }, function() while true do getgenv().n += 1 end end) end"
      })
  void killingCannotBeCaught(String code) {
    JsonNode reply = run("getgenv().n = 0 " + code, 0.2, "kill");

    assertFields("{timedOut: true, killed: true}", reply);
    assertResult(true, "local before = n task.wait(0.05) return n == before");
    assertFields("{state: 'cancelled', live: false}", agent().job(idOf(reply)));
  }

  @Test
  void aHogIsSetAsideWithAllItsThreadsAndComputesTheSame() {
    String hog =
        agent()
            .defer(
                """
                getgenv().log = {}
                getgenv().main = coroutine.running()
                getgenv().parked = task.spawn(function() table.insert(log, coroutine.yield()) end)
                task.defer(table.insert, log, "deferred")
                local inner = coroutine.wrap(function(n)
                  while not go do end
                  coroutine.yield(n + 1, nil)
                end)
                local outer = coroutine.wrap(function() return table.pack(inner(1)) end)
                local values = outer()
                table.insert(log, "released")
                return `{values[1]} {values.n}`
                """);

    JsonNode meanwhile =
        run(
            "task.spawn(parked, 'woken') task.wait(0.05) return `{coroutine.status(main)} {coroutine.status(parked)} {#log}`");
    assertFields("{result: 'normal normal 0', preemptedJobs: ['" + hog + "']}", meanwhile);
    assertFields("{reason: 'busy', line: 6}", agent().job(hog).at("/waits/0"));

    assertResult(
        "released", "getgenv().go = true repeat task.wait() until #log == 3 return log[1]");
    assertFields("{result: '2 2', preempted: true, live: false}", agent().await(hog));
  }

  @Test
  void deferredJobsStartAsTheirModeSays() {
    agent().defer("getgenv().spawned = true task.wait(100)");
    String delayed =
        idOf(agent().call("run-deferred", "{code: 'return go', mode: 'delay', delaySec: 100}"));
    String soon =
        idOf(agent().call("run-deferred", "{code: 'return 1', mode: 'delay', delaySec: 0.05}"));
    String failing = idOf(agent().call("run-deferred", "{code: 'error(2)', mode: 'defer'}"));

    assertResult(true, "return spawned");
    assertFields("{state: 'queued', live: true}", agent().job(delayed));
    assertFields("{state: 'completed', result: 1}", agent().await(soon));
    assertFields("{state: 'failed'}", agent().await(failing));
  }

  @Test
  void cancellingStopsWhatOutlivesTheMainThread() {
    String job =
        idOf(
            run(
                """
                getgenv().n = 0
                for i = 1, 3 do task.spawn(function() while true do getgenv().n += 1 task.wait() end end) end
                task.delay(100, print)
                """));
    assertFields("{state: 'completed', live: true, threads: 4}", agent().job(job));

    assertFields("{cancelled: true, state: 'completed', stoppedThreads: 4}", cancel(job));

    assertFields("{cancelled: false}", cancel(job));
    assertResult(true, "local before = n task.wait(0.05) return n == before");
  }

  @Test
  void groupsThreadsByWhereTheyWait() {
    String job =
        agent()
            .defer(
                "for i = 1, 3 do\n task.spawn(function() task.wait(100 + i) end)\n end\n coroutine.yield()");

    JsonNode waits = agent().job(job).get("waits");

    assertFields("{reason: 'yield', line: 4, count: 1, main: true}", waits.get(0));
    assertFields("{reason: 'sleep', line: 2, count: 3}", waits.get(1));
  }

  @Test
  void aTaskThreadStaysItsJobsWhoeverWakesIt() {
    String owner =
        idOf(
            run(
                "getgenv().t = task.spawn(function() coroutine.yield() print('mine') task.wait(100) end)"));
    String waker = idOf(run("task.spawn(t)"));

    assertEquals(List.of("mine"), outputOf(agent().job(owner)));
    assertFields("{live: false}", agent().job(waker));
  }

  @Test
  void aCoroutineGoesToWhoeverResumesItAndIsLeftOpenWhenParked() {
    String maker =
        idOf(
            run(
                "getgenv().co = coroutine.create(function() while true do print(coroutine.yield()) end end) coroutine.resume(co)"));
    JsonNode user = run("coroutine.resume(co, 'theirs') task.delay(100, print)");
    cancel(idOf(user));

    assertFields("{live: false}", agent().job(maker));
    assertEquals(List.of("theirs"), outputOf(user));
    assertResult("suspended", "return coroutine.status(co)");
  }

  @Test
  void cancellingAHogLetsTheJobThatWokeItGoOn() {
    String hog =
        agent().defer("getgenv().t = coroutine.running() coroutine.yield() while true do end");
    String waker = agent().defer("coroutine.resume(t) return 'went on'");
    run("task.wait()");

    cancel(hog);

    assertFields("{result: 'went on'}", agent().await(waker));
  }

  @Test
  void aScriptCanCloseAnotherJobsMainThread() {
    String sleeper = agent().defer("getgenv().main = coroutine.running() task.wait(100)");
    run("task.cancel(main)");
    assertFields("{state: 'cancelled', live: false}", agent().await(sleeper));
  }

  @Test
  void assertionsCompareDeeplyAndRetry() {
    agent().defer("task.wait(0.1) getgenv().t = { 1, { x = 0/0 } }");

    assertFields(
        "{passed: true}",
        agent()
            .call(
                "assert-state",
                "{assertions: [{expr: 't', equals: '{ 1, { x = 0/0 } }'}], withinSec: 30}"));

    JsonNode failed =
        agent()
            .call(
                "assert-state",
                "{assertions: [{expr: 't', equals: '{ 1 }'}, {expr: 'error(\"no\")'}, {expr: 'task.delay(100, print)'}]}");
    assertFields("{passed: false, actual: '{ 1, { x = nan } }'}", failed.at("/results/0"));
    assertFields("{passed: false, error: 'expr:1: no'}", failed.at("/results/1"));
    assertFields("{passed: true}", failed.at("/results/2"));
    assertFields("{liveTotal: 0}", agent().call("list-jobs", "{}"));
  }

  @Test
  void manyCallsInFlightEachGetTheirOwnAnswer() {
    for (int i = 0; i < 50; i++) {
      agent().host().startRun(i, "task.wait(0.05) return " + i, Map.of());
    }
    for (int i = 0; i < 50; i++) {
      JsonNode response = agent().host().next();
      assertEquals(response.get("id"), response.at("/result/structuredContent/result"));
    }
  }

  @Test
  void aSyntaxErrorRunsNothing() {
    assertMentions(agent().refusal("run-deferred", "{code: 'getgenv().x = 1 +'}"), "line 1");
    assertResult(true, "return x == nil");
  }
}
