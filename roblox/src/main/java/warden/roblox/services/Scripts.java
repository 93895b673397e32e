package warden.roblox.services;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Builtin;
import warden.luau.runtime.Closure;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.Results;
import warden.luau.runtime.Values;
import warden.roblox.datatypes.EnumItem;
import warden.roblox.instances.Emulation;
import warden.roblox.instances.Instance;
import warden.roblox.instances.World;
import warden.roblox.scheduler.TaskGroup;
import warden.roblox.scheduler.Tasks;

/** Which of a game's scripts run, and starting them. */
final class Scripts {
  private static final int GAME_SCRIPT_IDENTITY = 2;

  /** Where a script with the legacy run context must be. */
  private static final List<String> SERVER_PLACES =
      List.of("Workspace", "ServerScriptService", "Backpack", "PlayerGui");

  private static final List<String> LOCAL_PLAYER_PLACES =
      List.of("PlayerScripts", "Backpack", "PlayerGui");

  /** The job that last started this script. */
  private @Nullable TaskGroup starter;

  private Scripts() {}

  static void define(Emulation scripts) {
    scripts
        .getter("Enabled", script -> !Values.isTruthy(script.get("Disabled")))
        .setter("Enabled", (script, enabled) -> script.set("Disabled", !Values.isTruthy(enabled)))
        .afterChange("Disabled", script -> script.changed("Enabled"));
  }

  /** Starts the scripts at or below {@code root} that Roblox would run, and lists them. */
  static List<Instance> start(Instance root, Side side, ScriptLoader loader, LuaThread thread) {
    World world = root.world();
    if (side == Side.CLIENT) {
      Characters.equipClient(Players.of(world).local());
    }
    List<Instance> candidates = new ArrayList<>(List.of(root));
    candidates.addAll(root.descendants());
    candidates.removeIf(instance -> !instance.isA("Script"));
    Instance first = world.service("ReplicatedFirst");
    candidates.sort(Comparator.comparing(script -> !script.isDescendantOf(first)));

    List<Instance> started = new ArrayList<>();
    for (Instance script : candidates) {
      thread.safePoint();
      Scripts state = script.state(Scripts.class, _ -> new Scripts());
      if (!state.isRunning() && runsOn(side, script)) {
        TaskGroup job = world.tasks().ownerOf(thread).group();
        LuaThread own =
            world
                .tasks()
                .newThread(
                    new Builtin(null, call -> run(script, loader, call.thread())),
                    new Tasks.Owner(job, GAME_SCRIPT_IDENTITY, thread.globals()));
        state.starter = job;
        started.add(script);
        world.tasks().spawn(thread, own, Results.NONE);
      }
    }
    return started;
  }

  /** It compiles on its own thread, so that a syntax error stops no other script. */
  private static @Nullable Object run(Instance script, ScriptLoader loader, LuaThread thread) {
    Closure main = loader.load(thread, script);
    thread.setGlobals(main.globals());
    return main.call(thread, Results.NONE);
  }

  private boolean isRunning() {
    return starter != null && starter.threadCount() + starter.connectionCount() > 0;
  }

  private static boolean runsOn(Side side, Instance script) {
    World world = script.world();
    if (!Values.isTruthy(script.get("Enabled")) || !script.isDescendantOf(world.game())) {
      return false;
    }
    if (script.isA("LocalScript")) {
      return side == Side.CLIENT && belongsToLocalPlayer(script);
    }
    return switch (((EnumItem) Objects.requireNonNull(script.get("RunContext"))).name()) {
      case "Legacy" -> side == Side.SERVER && isWithin(script, SERVER_PLACES);
      case "Server" -> side == Side.SERVER;
      case "Client" ->
          side == Side.CLIENT && !isWithin(script, List.of("ServerStorage", "ServerScriptService"));
      default -> false;
    };
  }

  private static boolean belongsToLocalPlayer(Instance script) {
    Instance player = Players.of(script.world()).local();
    return isWithin(script, List.of("ReplicatedFirst"))
        || (script.isDescendantOf(player) && isWithin(script, LOCAL_PLAYER_PLACES))
        || (player.stored("Character") instanceof Instance model && script.isDescendantOf(model));
  }

  private static boolean isWithin(Instance script, List<String> classNames) {
    for (Instance above = script.parent(); above != null; above = above.parent()) {
      if (classNames.contains(above.className())) {
        return true;
      }
    }
    return false;
  }
}
