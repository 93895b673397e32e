package warden.roblox;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import warden.roblox.scheduler.TaskGroup;
import warden.roblox.services.Side;

/** With no budget at all, so that a group is spent unless a caller waits on it. */
class PreemptionTest {
  /** Its thread stays in its own group, whoever resumes it. */
  private static final String GENERATOR =
      """
      shared.generator = coroutine.running()
      local count = 0
      while not coroutine.yield() do count += 1 end
      print("spins after", count)
      while not shared.released do end
      """;

  private static final String SPINS_BARE =
      """
      local spinner = setmetatable({}, { __index = function()
        print(pcall(function() print("spins") while not shared.released do end end))
      end })
      shared.bare = coroutine.create(function() coroutine.yield(spinner.x, "done") end)
      print(coroutine.resume(shared.bare))
      """;

  private Rig rig = new Rig(SandboxOptions.DEFAULT, Duration.ZERO);

  @Test
  void aSpentGroupAsksForNoInterruptWhileACallerWaitsOnItsNest() {
    rig.spawn("generator", GENERATOR);
    rig.interruptsAsked = 0;
    rig.scheduler.spawn(
        awaited("for _ = 1, 100 do assert(coroutine.resume(shared.generator)) end"));
    assertEquals(List.of(), rig.log);
    assertEquals(0, rig.interruptsAsked);

    rig.spawn("unawaited", "for _ = 1, 100 do coroutine.resume(shared.generator) end");
    assertTrue(rig.interruptsAsked >= 100, "interrupts asked: " + rig.interruptsAsked);
  }

  @Test
  void itIsSetAsideOnceTheWaitEnds() {
    TaskGroup generator = rig.spawn("generator", GENERATOR);
    TaskGroup job = awaited("coroutine.resume(shared.generator, true) print('goes on')");
    spawnAndEndWaitOnceItSpins(job);
    assertTrue(generator.isSetAside() && job.isSetAside());

    run("shared.released = true");
    assertEquals(List.of("spins after\t0", "goes on"), rig.log);
  }

  @Test
  void aBareCoroutineIsSetAsideAndGoesOn() {
    TaskGroup job = awaited(SPINS_BARE);
    spawnAndEndWaitOnceItSpins(job);
    assertTrue(job.isSetAside());

    run("print(coroutine.status(shared.bare)) shared.released = true");
    assertEquals(List.of("spins", "normal", "true", "true\tnil\tdone"), rig.log);
  }

  @Test
  void aBareCoroutineThatIsSetAsideCanBeCancelled() {
    spawnAndEndWaitOnceItSpins(awaited(SPINS_BARE));
    run("task.cancel(shared.bare)");
    assertEquals(List.of("spins", "false\tthe coroutine was cancelled"), rig.log);
  }

  @Test
  void cancellingAJobStopsItsRunningBareCoroutine() {
    TaskGroup job = awaited(SPINS_BARE);
    rig.atSafePoints(
        () -> {
          if (!rig.log.isEmpty()) {
            rig.scheduler.cancel(job);
          }
        });
    rig.scheduler.spawn(job);
    assertEquals(List.of("spins"), rig.log);
    assertEquals(0, job.threadCount());
    assertFalse(rig.scheduler.hasPendingThreads());
  }

  /** A bare thread unwinds when its nest goes on, long after its job was cancelled. */
  @Test
  void aCancelledBareCoroutineLeavesTheNextLoadOfItsModuleAlone(@TempDir Path root)
      throws IOException {
    Files.writeString(
        root.resolve("slow.luau"),
        "print('loads') while not shared.released do end task.wait(0.5) return {}");
    rig = new Rig(new SandboxOptions(false, root, Side.SERVER, null), Duration.ZERO);
    rig.sandbox.refreshProject();
    TaskGroup first =
        rig.spawn(
            "first",
            """
            shared.first = coroutine.running()
            coroutine.yield()
            local lazy = setmetatable({}, { __index = function() return require("./slow") end })
            coroutine.wrap(function() return lazy.x end)()
            """);
    spawnAndEndWaitOnceItSpins(awaited("coroutine.resume(shared.first)"));
    rig.scheduler.cancel(first);
    rig.scheduler.spawn(awaited("shared.released = true shared.value = require('./slow')"));
    rig.scheduler.stepInSpareTime();

    run("local value = require('./slow') print(value == shared.value)");
    assertEquals(List.of("loads", "loads", "true"), rig.log);
  }

  private TaskGroup awaited(String source) {
    TaskGroup job = rig.load("job", source);
    rig.scheduler.liftBudget(job);
    return job;
  }

  private void spawnAndEndWaitOnceItSpins(TaskGroup job) {
    rig.atSafePoints(
        () -> {
          if (!rig.log.isEmpty()) {
            rig.atSafePoints(() -> {});
            int asked = rig.interruptsAsked;
            rig.scheduler.restoreBudget(job);
            assertEquals(asked + 1, rig.interruptsAsked);
          }
        });
    rig.scheduler.spawn(job);
  }

  private void run(String source) {
    rig.scheduler.spawn(awaited(source));
    rig.runFor(1);
  }
}
