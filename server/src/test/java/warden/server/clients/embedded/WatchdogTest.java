package warden.server.clients.embedded;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import warden.server.clients.embedded.Bench.Ran;
import warden.server.jobs.Job;
import warden.server.jobs.JobState;
import warden.server.jobs.Outcome;
import warden.server.jobs.Stuck;

class WatchdogTest {
  @AutoClose private final Bench bench = new Bench();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          YIELD  | coroutine.yield()
          SLEEP  | task.wait(100)
          SLEEP  | task.wait(math.huge)
          SIGNAL | Instance.new("BindableEvent").Event:Wait()
          BUSY   | while true do end
          BUSY   | repeat until false
          BUSY   | for i = 1, math.huge do end
          BUSY   | for _ in os.clock do end
          BUSY   | while true do pcall(function() while true do end end) end
          BUSY   | local function f(n) if n > 0 then f(n - 1) f(n - 1) end end f(99)
          BUSY   | local function f() pcall(f) pcall(f) end f()
          BUSY   | coroutine.wrap(function() while true do end end)()
          BUSY   | task.spawn(function() while true do end end)
          BUSY   | return setmetatable({}, { __index = function() while true do end end }).x
          BUSY   | table.sort({ 1, 2, 3 }, function() while true do end end)
          BUSY   | xpcall(error, function() while true do end end)
          BUSY   | string.rep("a", 100):find(string.rep("a-", 40) .. "b")
          BUSY   | loadstring("while true do end")()
          """)
  void firesWhateverTheSnippetDoes(Stuck.Reason reason, String code) {
    long before = System.nanoTime();
    Ran ran = bench.run("local first = 1\n" + code, 0.2);

    assertTrue(System.nanoTime() - before >= 200_000_000, "never early");
    assertEquals(reason, ran.stuck().reason());
    assertEquals(2, ran.stuck().line());
    assertTrue(ran.stuck().traceback().contains("snippet:2"), ran.stuck().traceback());
    assertEquals(JobState.RUNNING, ran.job().state());
    assertEquals(1L, bench.value("return 1"));
    bench.cancel(ran.job());
    assertEquals(JobState.CANCELLED, ran.job().state());
    assertFalse(ran.job().isLive());
    assertEquals(List.of(), bench.run("return 1", Bench.AMPLE).report().preemptedJobs());
  }

  @Test
  void aJobGoesOnAfterItsTimeout() {
    Ran ran = bench.run("while not getgenv().go do end return 'done'", 0.1);
    Ran releaser = bench.run("getgenv().go = true", Bench.AMPLE);

    assertEquals(List.of(ran.job().id()), releaser.report().preemptedJobs());
    ran.job().ended().join();
    assertEquals("done", ran.value());
    assertTrue(ran.job().wasPreempted());
  }

  @Test
  void killingCannotBeCaught() {
    String code =
        "getgenv().n = 0 while true do pcall(function() while true do getgenv().n += 1 end end) end";
    Ran ran = bench.start(code, 0.1, true).join();

    ran.job().ended().join();
    assertEquals(JobState.CANCELLED, ran.job().state());
    assertEquals(true, bench.value("local before = n task.wait(0.1) return n == before"));
  }

  @Test
  void aCallThatCannotStartIsWithdrawn() {
    CompletableFuture<Ran> hog = bench.start("while true do end", Bench.AMPLE, false);
    Ran blocked = bench.run("getgenv().ran = true", 0.3);
    Job hogJob = bench.jobs.all().get(1);

    assertFalse(blocked.report().started());
    assertEquals(Stuck.Reason.QUEUED, blocked.stuck().reason());
    assertTrue(blocked.stuck().detail().contains(hogJob.id()), blocked.stuck().detail());
    assertEquals(Stuck.Reason.BUSY, bench.activity(hogJob).waits().getFirst().where().reason());
    bench.cancel(hogJob);
    assertNull(hog.join().stuck());
    assertNull(bench.value("return ran"));
  }

  @Test
  void aSleeperTimesOutWhileAnotherCallKeepsItsBudget() {
    CompletableFuture<Ran> sleeper = bench.start("task.wait(100)", 0.3, false);
    CompletableFuture<Ran> hog = bench.start("while true do end", Bench.AMPLE, false);

    assertEquals(Stuck.Reason.SLEEP, sleeper.join().stuck().reason());
    assertFalse(hog.isDone());
    assertFalse(bench.jobs.all().getFirst().wasPreempted());
  }

  @Test
  void namesTheSignal() {
    Ran ran =
        bench.run("local b = Instance.new('BindableEvent') b.Name = 'Ready' b.Event:Wait()", 0.1);
    assertEquals("Ready.Event", ran.stuck().detail());
  }

  @Test
  void runawayRecursionIsAnErrorWithAShortTraceback() {
    Ran ran = bench.run("local function f() return 1 + f() end f()", Bench.AMPLE);

    assertEquals("snippet:1: stack overflow", ran.error());
    assertEquals(26, ((Outcome.Failed) ran.job().outcome()).traceback().lines().count());
  }

  @Test
  void aDeepStackCanYield() {
    String code =
        "local function f(n) if n == 0 then task.wait() return 0 end return 1 + f(n - 1) end return f(19000)";
    assertEquals(19_000L, bench.value(code));
  }

  @Test
  void deepThreadsInsideEachOtherOverflowCleanly() {
    String code =
        "local function f(n) if n == 0 then return coroutine.wrap(f)(15000) end return (f(n - 1)) end f(15000)";
    assertTrue(bench.run(code, Bench.AMPLE).error().endsWith("stack overflow"));
  }
}
