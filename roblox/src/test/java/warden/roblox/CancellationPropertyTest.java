package warden.roblox;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import warden.roblox.scheduler.Scheduler;
import warden.roblox.scheduler.TaskGroup;

/** A group that is cancelled at any safe point leaves nothing behind, and harms no other. */
class CancellationPropertyTest {
  /** A signal library that pools its runner, as the popular ones do, and a real signal. */
  private static final String LIBRARY =
      """
      local free
      local function run(f) local me = free; free = nil; f(); free = me end
      getgenv().pooled = function(f)
        if not free then
          free = coroutine.create(function() while true do run(coroutine.yield()) end end)
          coroutine.resume(free)
        end
        task.spawn(free, f)
      end
      getgenv().event = Instance.new("BindableEvent")
      """;

  private static final String WORKER =
      """
      local function say(what) print(NAME, what) end
      local beat = game:GetService("RunService").Heartbeat:Connect(function() say("beat") end)
      local heard = event.Event:Connect(function(who) if who == NAME then say("heard") end end)
      for i = 1, 3 do
        task.defer(say, "deferred")
        task.delay(0.02, say, "delayed")
        task.spawn(function() pcall(task.wait) say("spawned") end)
        coroutine.wrap(function() task.wait() say("wrapped") end)()
        pooled(function() say("pooled") end)
        table.sort({ 3, 2, 1 }, function(a, b) return a < b end)
        event:Fire(NAME)
        task.wait(0.03)
      end
      beat:Disconnect()
      heard:Disconnect()
      """;

  @Property(tries = 400, seed = "1")
  void atAnySafePoint(@ForAll @IntRange(min = 1, max = 300) int moment) {
    // In mid-flight the victim may be updating the pool, which no scheduler can undo.
    check(moment, Rig::atSafePoints, line -> !line.endsWith("pooled"));
  }

  @Property(seed = "1")
  void betweenAnyTwoResumptions(@ForAll @IntRange(min = 1, max = 55) int moment) {
    check(moment, (rig, action) -> rig.betweenResumptions = action, line -> true);
  }

  private static void check(
      int moment, BiConsumer<Rig, Runnable> atEachMoment, Predicate<String> compared) {
    Rig rig = start();
    TaskGroup victim = rig.load("victim", WORKER.replace("NAME", "'victim'"));
    TaskGroup bystander = rig.load("bystander", WORKER.replace("NAME", "'bystander'"));
    AtomicInteger seen = new AtomicInteger();
    atEachMoment.accept(
        rig,
        () -> {
          if (seen.incrementAndGet() == moment) {
            rig.scheduler.cancel(victim);
            rig.log.add("cancelled");
          }
        });
    rig.scheduler.defer(victim);
    rig.scheduler.defer(bystander);
    rig.runFor(5);

    int cancelled = rig.log.indexOf("cancelled");
    assertTrue(cancelled >= 0, "only " + seen + " moments");
    assertEquals(List.of(), linesOf("victim", rig.log.subList(cancelled, rig.log.size())));
    assertEquals(
        undisturbed().stream().filter(compared).toList(),
        rig.log.stream()
            .filter(compared)
            .filter(line -> !line.startsWith("victim") && !line.equals("cancelled"))
            .toList());
    assertEquals(0, victim.threadCount() + victim.connectionCount());
    assertFalse(rig.scheduler.hasPendingThreads());
    assertEquals(Scheduler.NEVER, rig.scheduler.nanosUntilFrame());
  }

  private static List<String> undisturbed() {
    Rig rig = start();
    rig.spawn("bystander", WORKER.replace("NAME", "'bystander'"));
    rig.runFor(5);
    return rig.log;
  }

  private static Rig start() {
    Rig rig = new Rig();
    rig.spawn("library", LIBRARY);
    return rig;
  }

  private static List<String> linesOf(String name, List<String> log) {
    return log.stream().filter(line -> line.startsWith(name)).toList();
  }
}
