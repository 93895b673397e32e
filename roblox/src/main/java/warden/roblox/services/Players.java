package warden.roblox.services;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.LuaString;
import warden.roblox.binding.Tables;
import warden.roblox.datatypes.EnumItem;
import warden.roblox.instances.Emulation;
import warden.roblox.instances.Instance;
import warden.roblox.instances.World;

/** The {@code Players} service: who is in the game. */
final class Players {
  private static final int ACCOUNT_BYTES = 200;

  private final Instance service;

  /** By user id, in the order in which they joined. */
  private final Map<Double, Instance> present = new LinkedHashMap<>();

  /** Everyone who has ever joined, so that a player who comes back finds their saved data. */
  private final Map<LuaString, Double> userIds = new HashMap<>();

  private final Set<Double> usedIds = new HashSet<>();
  private double lastId;
  private @Nullable Instance local;

  private Players(Instance service) {
    this.service = service;
  }

  static Players of(World world) {
    return world.service("Players").state(Players.class, Players::new);
  }

  static void define(Emulation service, Side side) {
    World world = service.world();
    service
        .getter("LocalPlayer", _ -> of(world).local)
        .alias("localPlayer", "LocalPlayer")
        .getter("NumPlayers", _ -> (double) of(world).present.size())
        .alias("numPlayers", "NumPlayers")
        .method(
            "GetPlayers getPlayers players",
            (_, call) -> Tables.listOf(call.heap(), of(world).present.values()))
        .method("GetPlayerByUserId", (_, call) -> of(world).present.get(call.number(2)))
        .method(
            "GetPlayerFromCharacter getPlayerFromCharacter playerFromCharacter",
            (_, call) -> of(world).withCharacter(call.get(2)));
    if (side == Side.CLIENT) {
      service.onCreate(_ -> of(world).joinLocally());
    }
  }

  /** A snapshot, in the order in which they joined. */
  List<Instance> present() {
    return List.copyOf(present.values());
  }

  /** Only the client side has one. */
  Instance local() {
    return Objects.requireNonNull(local);
  }

  /** A player who has not joined yet. A name keeps its user id. */
  Instance prepare(@Nullable LuaString wanted) {
    Double id = userIds.get(wanted);
    if (id == null) {
      do {
        id = ++lastId;
      } while (usedIds.contains(id));
    }
    Instance player = service.world().create("Player");
    player.set("Name", wanted != null ? wanted : LuaString.latin1("Player" + id.longValue()));
    player.store("UserId", id);
    return player;
  }

  void join(Instance player) {
    World world = service.world();
    Double id = userIdOf(player);
    if (present.containsKey(id) || service.findChild(player.name()) != null) {
      throw world.error(
          "A player with the name " + player.display() + " or the same UserId is already here");
    }
    world.heap().track(player.name(), ACCOUNT_BYTES);
    userIds.put(player.name(), id);
    usedIds.add(id);
    for (String container : List.of("PlayerGui", "Backpack", "StarterGear")) {
      world.create(container).setParent(player);
    }
    present.put(id, player);
    Player.of(player).joinedAs = id;
    player.setParent(service);
    Teams.autoAssign(player);
    service.fire("PlayerAdded", player);
  }

  /** As in Roblox, the player is not destroyed, so that its children can still be saved. */
  void leave(Instance player, String reason) {
    Player state = Player.of(player);
    if (state.isPresent() && !state.leaving) {
      state.leaving = true;
      service.fire("PlayerRemoving", player, EnumItem.of("PlayerExitReason", reason));
    }
    // An immediate handler may have finished the job.
    if (!state.isPresent()) {
      return;
    }
    present.remove(state.joinedAs);
    state.joinedAs = null;
    state.untilGone.releaseAll();
    Characters.remove(player);
    Teams.leave(player);
    player.setParent(null);
  }

  private void joinLocally() {
    Instance player = prepare(null);
    local = player;
    service.world().create("PlayerScripts").setParent(player);
    join(player);
  }

  private @Nullable Instance withCharacter(@Nullable Object character) {
    for (Instance player : present.values()) {
      if (character != null && character.equals(player.stored("Character"))) {
        return player;
      }
    }
    return null;
  }

  private static Double userIdOf(Instance player) {
    return (Double) Objects.requireNonNull(player.stored("UserId"));
  }
}
