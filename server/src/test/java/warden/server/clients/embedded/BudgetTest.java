package warden.server.clients.embedded;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import warden.roblox.services.Side;
import warden.server.clients.Activity;
import warden.server.clients.DeferMode;
import warden.server.jobs.Job;
import warden.server.jobs.JobState;

/** Code that does not yield. */
class BudgetTest {
  private static final String SPIN =
      "local function spin(s) local t = os.clock() while os.clock() - t < s do end end ";

  @AutoClose private final Bench bench = new Bench(Bench.options(Duration.ofMillis(200), 512));

  @Test
  void backgroundCodeIsAtomicWithinItsBudget() {
    try (Bench patient = new Bench(Bench.options(Duration.ofSeconds(30), 512))) {
      patient.spawn(SPIN + "getgenv().a = 1 spin(0.2) getgenv().b = 2");
      assertEquals(3L, patient.value("return a + b"));
    }
  }

  @Test
  void aWaitingCallHasItsWholeTimeoutAsBudget() {
    bench.spawn("getgenv().n = 0 while true do getgenv().n += 1 task.wait() end");
    assertEquals(true, bench.value(SPIN + "local before = n spin(0.6) return n == before"));
  }

  @Test
  void aHogIsSetAsideWithAllItsThreads() {
    Job hog =
        bench.spawn(
            """
            getgenv().log = {}
            getgenv().main = coroutine.running()
            getgenv().parked = task.spawn(function() table.insert(log, coroutine.yield()) end)
            task.defer(table.insert, log, "deferred")
            while not getgenv().go do end
            table.insert(log, "released")
            """);

    assertEquals(
        "normal normal 0",
        bench.value(
            "task.spawn(parked, 'woken') task.wait(0.1) return `{coroutine.status(main)} {coroutine.status(parked)} {#log}`"));
    assertTrue(hog.wasPreempted());
    assertEquals(
        "released deferred",
        bench.value(
            "getgenv().go = true repeat task.wait() until #log == 3 table.remove(log, table.find(log, 'woken')) return table.concat(log, ' ')"));
  }

  @Test
  void aHogOnHeartbeatGetsOneBudget() {
    bench.spawn(
        "getgenv().n = 0 game:GetService('RunService').Heartbeat:Connect(function() getgenv().n += 1 while true do end end)");
    assertEquals(1L, bench.value("for i = 1, 20 do task.wait() end return n"));
  }

  @Test
  void manyShortThreadsShareTheJobsBudget() {
    bench.spawn(
        SPIN
            + "getgenv().n = 0 for i = 1, 2000 do task.defer(function() spin(0.05) getgenv().n += 1 end) end");
    assertEquals(true, bench.value("task.wait() return n < 100"));
  }

  @ParameterizedTest
  @EnumSource(DeferMode.class)
  void aHundredHogsDoNotTakeAHundredBudgets(DeferMode mode) {
    try (Bench crowded = new Bench()) {
      for (int i = 0; i < 100; i++) {
        crowded.defer("getgenv().n = (n or 0) + 1 while true do end", mode, 0);
      }
      assertEquals(100L, crowded.run("task.wait(0.1) return n", 30).value());
    }
  }

  @Test
  void aLibraryLoopSurvivesChangesMadeWhileItIsSetAside() {
    Job sorter =
        bench.spawn(
            "getgenv().t = table.create(100, 1) table.sort(t, function(a, b) while not getgenv().go do end return false end)");
    bench.value("for i = 1, 1000 do t[i] = 1 end getgenv().go = true");

    assertTrue(Bench.errorOf(sorter.ended().join()).endsWith("table modified during sorting"));
  }

  @Test
  void anotherJobCanCancelAThreadThatIsSetAside() {
    Job hog = bench.spawn("getgenv().main = coroutine.running() while true do end");
    bench.value("task.cancel(main)");
    assertEquals(JobState.CANCELLED, hog.ended().join().state());
  }

  @Test
  void maxBusyStopsAHog() {
    EmbeddedOptions options =
        new EmbeddedOptions(
            false,
            false,
            5,
            1 << 28,
            20_000,
            1000,
            Duration.ofMillis(400),
            Duration.ofMillis(50),
            null,
            Side.SERVER,
            null);
    try (Bench strict = new Bench(options)) {
      Job polite = strict.spawn(SPIN + "for i = 1, 60 do spin(0.01) task.wait() end");
      Job hog = strict.spawn("while true do pcall(function() while true do end end) end");

      assertTrue(Bench.errorOf(hog.ended().join()).contains("--max-busy-sec"));
      assertEquals(JobState.COMPLETED, polite.ended().join().state());
      assertEquals(Activity.NONE, strict.activity(hog));
    }
  }
}
