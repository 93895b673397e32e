package warden.roblox.services;

import java.util.List;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.Results;
import warden.roblox.datatypes.EnumItem;
import warden.roblox.instances.Emulation;
import warden.roblox.instances.Instance;
import warden.roblox.instances.World;

/** One {@code Player}. */
final class Player {
  /** What a player has as {@code StarterPlayer} has it, until it is assigned. */
  private static final List<String> INHERITED =
      List.of(
          "AutoJumpEnabled",
          "CameraMaxZoomDistance",
          "CameraMinZoomDistance",
          "CameraMode",
          "DevCameraOcclusionMode",
          "DevComputerMovementMode",
          "DevTouchMovementMode",
          "HealthDisplayDistance",
          "NameDisplayDistance");

  final Instance instance;

  /** Released when the player leaves. */
  final WaitQueue untilGone = new WaitQueue();

  /** The user id, while the player is in the game. */
  @Nullable Double joinedAs;

  /** Whether {@code PlayerRemoving} has fired. */
  boolean leaving;

  @Nullable LuaString kickMessage;

  private Player(Instance instance) {
    this.instance = instance;
  }

  static Player of(Instance player) {
    return player.state(Player.class, Player::new);
  }

  /** The player that a remote's method is given. */
  static Player recipient(Call call) {
    if (call.get(2) instanceof Instance player && player.isA("Player")) {
      return of(player);
    }
    throw call.error(call.function().name() + ": player argument must be a Player object");
  }

  static void define(Emulation players, Side side) {
    World world = players.world();
    for (String name : INHERITED) {
      players.getter(name, player -> storedOr(player, name, world.service("StarterPlayer"), name));
    }
    players
        .defaultValue("UserId", 0.0)
        .alias("userId", "UserId")
        .defaultValue("AccountAge", 0.0)
        .defaultValue("FollowUserId", 0.0)
        .defaultValue("HasVerifiedBadge", false)
        .defaultValue("HasRobloxSubscription", false)
        .defaultValue("GameplayPaused", false)
        .defaultValue("CanLoadCharacterAppearance", true)
        .defaultValue("LocaleId", LuaString.latin1("en-us"))
        .defaultValue("PartyId", LuaString.EMPTY)
        .defaultValue("MembershipType", EnumItem.of("MembershipType", "None"))
        .getter("DisplayName", player -> storedOr(player, "DisplayName", player, "Name"))
        .getter(
            "CharacterAppearanceId",
            player -> storedOr(player, "CharacterAppearanceId", player, "UserId"))
        .setter("Character", (player, model) -> Characters.assign(player, (Instance) model))
        .afterChange("Parent", Player::noticeRemoval)
        .method("GetJoinData", (_, call) -> new LuaTable(call.heap()))
        .method("Kick", (player, call) -> kick(player, call, side))
        .method(
            "LoadCharacter LoadCharacterAsync",
            (player, call) -> {
              side.require(Side.SERVER, call);
              WaitQueue.await(world, call.thread(), 0, "the character of " + player.display());
              of(player).requirePresent(call);
              Characters.load(player);
              return Results.NONE;
            });
  }

  boolean isPresent() {
    return joinedAs != null;
  }

  void requirePresent(Call call) {
    if (!isPresent()) {
      throw call.error("Player " + instance.display() + " is not in the game");
    }
  }

  private static @Nullable Object storedOr(
      Instance player, String property, Instance source, String fallback) {
    Object own = player.stored(property);
    return own != null ? own : source.get(fallback);
  }

  private static void noticeRemoval(Instance player) {
    if (!player.world().service("Players").equals(player.parent())) {
      Players.of(player.world()).leave(player, "Unknown");
    }
  }

  private static Object kick(Instance player, Call call, Side side) {
    Players players = Players.of(player.world());
    if (side == Side.CLIENT && !player.equals(players.local())) {
      throw call.error("Cannot kick a non-local Player from a LocalScript");
    }
    if (of(player).isPresent()) {
      of(player).kickMessage = call.string(2, LuaString.EMPTY);
      players.leave(player, "CreatorKick");
    }
    return Results.NONE;
  }
}
