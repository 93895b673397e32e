package warden.server.clients.embedded;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import warden.luau.runtime.HeapPool;
import warden.roblox.services.Side;
import warden.server.clients.Activity;
import warden.server.jobs.Job;
import warden.server.jobs.JobState;
import warden.server.jobs.OutputLog;

class LimitsTest {
  private static final String NO_MEMORY = "not enough memory";
  private static final Duration BUDGET = Duration.ofSeconds(1);

  @AutoClose private final Bench bench = new Bench(Bench.options(BUDGET, 16));

  @ParameterizedTest
  @ValueSource(
      strings = {
        "local t = {} while true do t = { t } end",
        "local t = {} for i = 1, math.huge do t[i] = i + 0.5 end",
        "local t = {} for i = 1, math.huge do t[-i] = true end",
        "local t = {} for i = 1, math.huge do t[i] = string.rep('x', 1000) .. i end",
        "local s = 'x' while true do s ..= s end",
        "local f while true do local g = f; f = function() return g end end",
        "local t = {} while true do table.insert(t, buffer.create(1e5)) end",
        "while true do task.delay(100, print) end",
        "while true do task.spawn(task.wait, 100) end",
        "local t = {} while true do table.insert(t, coroutine.create(print)) end",
        "local e = Instance.new('BindableEvent').Event while true do e:Connect(print) end",
        "local t = {} while true do table.insert(t, loadstring('return 1')) end",
        "local function f(...) f(1, 2, 3, 4, ...) end f()",
        "return string.rep('x', 1e9)",
        "return table.create(6e7, 0)",
        "local t = {} while true do pcall(function() while true do t = { t } end end) end"
      })
  void aBombFailsItsOwnJob(String bomb) {
    Job bystander =
        bench.spawn(
            "while not getgenv().stop do local garbage = table.create(3000) task.wait() end");

    assertEquals(NO_MEMORY, bench.run(bomb, Bench.AMPLE).error());

    assertEquals(100_000L, bench.value("getgenv().stop = true return #table.create(1e5, 0)"));
    assertEquals(JobState.COMPLETED, bystander.ended().join().state());
  }

  @Test
  void theJobThatHoldsTheMostFailsAndNotTheOneThatAsks() {
    Job holder = bench.spawn("local held = buffer.create(13 * 2^20) task.wait(100) return held");
    assertEquals(6L << 20, bench.value("return buffer.len(buffer.create(6 * 2^20))"));
    assertEquals(NO_MEMORY, Bench.errorOf(holder));
  }

  @Test
  void garbageDoesNotCount() {
    assertEquals(
        true, bench.value("for i = 1, 300 do local b = buffer.create(2^20) end return true"));
  }

  @Test
  void aFullEnvironmentCanBeCleared() {
    for (int i = 0; i < 3; i++) {
      assertEquals(
          NO_MEMORY, bench.run("while true do getgenv().t = { t } end", Bench.AMPLE).error());
    }
    bench.value("table.clear(getgenv())");
    assertEquals(300_000L, bench.value("return #table.create(3e5, 0)"));
  }

  @Test
  void clientsTogetherStayWithinThePool() {
    HeapPool pool = new HeapPool(40 << 20);
    String hoard = "getgenv().t = {} while true do table.insert(t, buffer.create(2^16)) end";
    try (Bench first = new Bench(Bench.options(BUDGET, 512), pool);
        Bench second = new Bench(Bench.options(BUDGET, 512), pool);
        Bench third = new Bench(Bench.options(BUDGET, 512), pool)) {
      assertEquals(NO_MEMORY, first.run(hoard, Bench.AMPLE).error());
      assertEquals(NO_MEMORY, second.run(hoard, Bench.AMPLE).error());

      long buffers = (Long) first.value("return #t") + (Long) second.value("return #t");
      assertTrue(buffers << 16 <= 48 << 20, buffers + " buffers");
      assertEquals(1000L, third.value("return #table.create(1000, 0)"));
    }
  }

  @Test
  void tooManyThreadsStopsTheJobThatHasThem() {
    try (Bench few =
        new Bench(
            new EmbeddedOptions(
                false, false, 5, 1 << 28, 20_000, 100, null, BUDGET, null, Side.SERVER, null))) {
      Bench.Ran bomb = few.run("while true do task.delay(100, print) end", Bench.AMPLE);
      assertEquals("too many threads (the limit is 100)", bomb.error());

      assertEquals(1L, few.value("task.spawn(print) return 1"));
      assertEquals(Activity.NONE, few.activity(bomb.job()));
    }
  }

  @Test
  void outputKeepsItsHeadAndTail() {
    OutputLog.Page page =
        bench.run("for i = 1, 2e5 do print(i) end", Bench.AMPLE).job().output().from(0);

    assertEquals(200_000, page.total());
    assertTrue(page.lines().size() < 60_000);
    assertEquals("1", page.lines().getFirst().text().text());
    assertEquals("200000", page.lines().getLast().text().text());
  }

  @Test
  void aHundredThousandWaitingThreadsFitAndAllWake() {
    try (Bench roomy = new Bench()) {
      long before = liveBytes();
      roomy.value(
          """
          getgenv().n = 0
          for i = 1, 1e5 do
            task.spawn(function() repeat task.wait(1) until go getgenv().n += 1 end)
          end
          """);
      long used = liveBytes() - before;

      assertTrue(used < 100_000_000, used + " bytes");
      assertEquals(
          100_000L, roomy.value("getgenv().go = true repeat task.wait() until n == 1e5 return n"));
    }
  }

  private static long liveBytes() {
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }
}
