package warden.roblox;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import warden.roblox.classes.Classes;
import warden.roblox.instances.Instance;
import warden.roblox.instances.World;
import warden.roblox.reflection.ApiMember;
import warden.roblox.scheduler.Scheduler;
import warden.roblox.scheduler.TaskGroup;
import warden.roblox.services.Side;

/** What a lone script cannot show: several jobs, immediate signals, and the whole rule table. */
class ClassesTest {
  private static final String PLAY =
      """
      _G.number = Instance.new("NumberValue")
      _G.tween = game:GetService("TweenService"):Create(_G.number, TweenInfo.new(2), { Value = 1 })
      _G.tween:Play()
      """;

  private static final SandboxOptions IMMEDIATE =
      new SandboxOptions(false, null, Side.SERVER, true);

  private final Rig rig = new Rig();

  @Test
  void aTweenKeepsItsJobAliveOnlyWhileItPlays() {
    TaskGroup job = rig.spawn("player", PLAY);
    rig.runFor(1);
    assertTrue(rig.scheduler.hasPendingThreads());
    rig.runFor(2);
    assertEquals(0, job.threadCount());
    assertEquals(Scheduler.NEVER, rig.scheduler.nanosUntilFrame());
  }

  @Test
  void aTweenEndsWithItsJobAndTellsTheOthers() {
    TaskGroup job = rig.spawn("player", PLAY + "game:GetService('Debris'):AddItem(_G.number)");
    rig.spawn("waiter", "print(_G.tween.Completed:Wait(), _G.number.Value)");
    rig.runFor(1);
    rig.scheduler.cancel(job);
    rig.runFor(0);
    assertFalse(rig.scheduler.hasPendingThreads());
    rig.spawn("again", "_G.tween:Play() print(_G.tween.Completed:Wait())");
    rig.runFor(3);
    assertEquals(
        List.of("Enum.PlaybackState.Cancelled\t0.75", "Enum.PlaybackState.Completed"), rig.log);
  }

  @Test
  void anImmediateHandlerCanRestartTheTweenThatWokeIt() {
    assertImmediate(
        PLAY
            + """
            _G.number.Changed:Once(function() _G.tween:Cancel() _G.tween:Play() end)
            _G.tween.Completed:Connect(function(state) print(state.Name, time() > 2) end)
            """,
        "Cancelled\tfalse",
        "Completed\ttrue");
  }

  @Test
  void anInstanceDestroyedAsItLeavesStaysDestroyed() {
    assertImmediate(
        """
        local from, to = Instance.new("Folder"), Instance.new("Folder")
        local part = Instance.new("Part", from)
        from.DescendantRemoving:Connect(part.Destroy)
        part.Parent = to
        print(part.Parent, #from:GetChildren(), #to:GetChildren())
        """,
        "nil\t0\t0");
  }

  @Test
  void aHandlerCannotMakeACycle() {
    assertImmediate(
        """
        local from, to = Instance.new("Folder"), Instance.new("Folder")
        local part = Instance.new("Part", from)
        from.DescendantRemoving:Once(function() to.Parent = part end)
        part.Parent = to
        print(part.Parent == from, to.Parent == part)
        """,
        "true\ttrue");
  }

  @Test
  void aHandlerCanRescueASiblingFromDestruction() {
    assertImmediate(
        """
        local model = Instance.new("Model")
        local first, second = Instance.new("Part", model), Instance.new("Part", model)
        first.Destroying:Connect(function() second.Parent = workspace end)
        model:Destroy()
        print(second.Parent)
        """,
        "Workspace");
  }

  @Test
  void tagsFollowWhatHandlersDo() {
    assertImmediate(
        """
        local service = game:GetService("CollectionService")
        local model = Instance.new("Model")
        Instance.new("Part", model):AddTag("T")
        model:AddTag("T")
        service:GetInstanceAddedSignal("T"):Connect(model.Destroy)
        model.Parent = workspace
        print(#service:GetTagged("T"))
        """,
        "0");
  }

  @Test
  void togglingATagOrAReferenceUsesNoMemory() {
    rig.spawn(
        "test",
        """
        _G.holder = Instance.new("ObjectValue")
        for _ = 1, 200000 do
          _G.holder:AddTag("T") _G.holder:RemoveTag("T")
          _G.holder.Value = _G.holder _G.holder.Value = nil
        end
        """);
    rig.sandbox.vm().heap().collect();
    assertEquals(List.of(), rig.log);
    assertTrue(rig.sandbox.vm().heap().usedBytes() < 4 << 20);
  }

  @Test
  void everyRuleNamesMembersThatCanBeReadAndWritten() throws IOException {
    World world = new World(rig.sandbox.vm(), rig.scheduler);
    Classes.install(world);
    Path rules = Path.of("src/main/resources/warden/roblox/classes/properties.txt");
    for (String line : Files.readAllLines(rules)) {
      if (line.isEmpty() || line.startsWith("#")) {
        continue;
      }
      String[] rule = line.split(" ", 4);
      String name = rule[1].equals("alias") ? rule[3] : rule[2];
      for (String className : rule[0].split(",", -1)) {
        Instance instance = world.create(className);
        ApiMember member = instance.apiClass().findMember(name);
        assertTrue(member != null, line);
        if (member.kind() == ApiMember.Kind.PROPERTY) {
          instance.set(name, instance.get(name));
        }
      }
    }
  }

  @Test
  void theTreeSurvivesCancellationAtEverySafePoint() {
    int index = 0;
    while (cancelsAtSafePoint(index)) {
      index++;
    }
    assertTrue(index > 20, "only " + index + " safe points were reached");
  }

  /** False if the job ended before that safe point. */
  private static boolean cancelsAtSafePoint(int index) {
    Rig rig = new Rig(IMMEDIATE);
    rig.spawn("setup", "_G.model = Instance.new('Model') _G.part = Instance.new('Part', _G.model)");
    TaskGroup victim =
        rig.load(
            "victim",
            """
            local function busy() for _ = 1, 2 do tostring(1) end end
            for _, signal in { workspace.DescendantRemoving, _G.part.Changed, _G.model.Destroying } do
              signal:Connect(busy)
            end
            _G.part:AddTag("T")
            _G.model.Parent = workspace
            _G.model:PivotTo(CFrame.new(1, 2, 3))
            local goals = { Position = Vector3.zero }
            local tween = game:GetService("TweenService"):Create(_G.part, TweenInfo.new(0.05), goals)
            tween:Play()
            tween.Completed:Wait()
            workspace:QueryDescendants(".T")
            game:GetService("Debris"):AddItem(_G.model, 0)
            """);
    int[] seen = {0};
    rig.atSafePoints(
        () -> {
          if (seen[0]++ == index) {
            rig.scheduler.cancel(victim);
          }
        });
    rig.scheduler.spawn(victim);
    rig.runFor(5);
    rig.atSafePoints(null);
    if (seen[0] <= index) {
      return false;
    }
    assertEquals(0, victim.threadCount() + victim.connectionCount(), "at " + index);
    assertFalse(rig.scheduler.hasPendingThreads(), "at " + index);
    rig.spawn(
        "next",
        """
        _G.model:Destroy()
        print(_G.model.Parent, _G.part.Parent, #game:GetService("CollectionService"):GetTagged("T"))
        """);
    assertEquals(List.of("nil\tnil\t0"), rig.log, "at " + index);
    return true;
  }

  private static void assertImmediate(String source, String... expected) {
    Rig rig = new Rig(IMMEDIATE);
    rig.spawn("test", source);
    rig.runFor(10);
    assertEquals(List.of(expected), rig.log);
  }
}
