package warden.roblox;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import warden.roblox.scheduler.Scheduler;
import warden.roblox.scheduler.TaskGroup;
import warden.roblox.services.Side;

/** Services stay usable, and keep nothing of a job, wherever that job is cancelled. */
class ServiceCancellationTest {
  private static final String GAME =
      """
      local store = game:GetService("DataStoreService"):GetDataStore("Saves")
      local remote = Instance.new("RemoteFunction", workspace)
      local function save()
        store:UpdateAsync("k", function(old)
          local n = if old then old.a + 1 else 1
          return { a = n, b = n }
        end)
      end
      game:BindToClose(save)
      game.Players.PlayerRemoving:Connect(save)
      game:GetService("MessagingService"):SubscribeAsync("t", save)
      remote.OnServerInvoke = save
      warden.invokeServer(remote, warden.addPlayer())
      assert(warden.shutDown())
      local saved = store:GetAsync("k")
      print(saved.a == saved.b, #game.Players:GetPlayers())
      """;

  @Test
  void survivesCancellationAtEverySafePoint() {
    for (boolean immediate : List.of(false, true)) {
      int cancelled = 0;
      while (cancelsAtSafePoint(cancelled, immediate)) {
        cancelled++;
      }
      assertTrue(cancelled > 20, "only " + cancelled + " safe points were reached");
    }
  }

  @Test
  void renderStepsEndWithTheirJob() {
    Rig rig = new Rig(new SandboxOptions(false, null, Side.CLIENT, null));
    TaskGroup job =
        rig.spawn("job", "game:GetService('RunService'):BindToRenderStep('a', 1, function() end)");
    assertEquals(1, job.connectionCount());
    rig.scheduler.cancel(job);
    assertEquals(Scheduler.NEVER, rig.scheduler.nanosUntilFrame());
  }

  @Test
  void aWaitingThreadSaysWhatItWaitsFor() {
    Rig rig = new Rig();
    TaskGroup invoker = rig.spawn("a", "Instance.new('BindableFunction', workspace):Invoke()");
    TaskGroup reader =
        rig.spawn("b", "game:GetService('DataStoreService'):GetDataStore('S'):GetAsync('k')");
    assertEquals(
        "Workspace.BindableFunction.OnInvoke is not set",
        rig.scheduler.waitOf(invoker.main()).detail());
    assertEquals(
        "GetAsync(\"k\") on the data store \"S\"", rig.scheduler.waitOf(reader.main()).detail());
  }

  /** False if the job ended before that safe point. */
  private static boolean cancelsAtSafePoint(int index, boolean immediate) {
    Rig rig = new Rig(new SandboxOptions(false, null, Side.SERVER, immediate));
    TaskGroup victim = rig.load("victim", GAME);
    int[] seen = {0};
    rig.atSafePoints(
        () -> {
          if (seen[0]++ == index) {
            rig.scheduler.cancel(victim);
          }
        });
    rig.scheduler.spawn(victim);
    rig.runFor(60);
    rig.atSafePoints(null);
    if (seen[0] <= index) {
      return false;
    }
    assertEquals(0, victim.threadCount() + victim.connectionCount(), "at " + index);
    rig.log.clear();
    rig.spawn("next", GAME);
    rig.runFor(60);
    assertEquals(List.of("true\t0"), rig.log, "at " + index);
    return true;
  }
}
