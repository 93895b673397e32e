package warden.roblox.services;

import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Values;
import warden.roblox.binding.Datatype;
import warden.roblox.binding.Tables;
import warden.roblox.datatypes.BrickColor;
import warden.roblox.instances.Emulation;
import warden.roblox.instances.Instance;
import warden.roblox.instances.World;

/**
 * Teams, and a player's {@code Team}, {@code TeamColor} and {@code Neutral}, which move together.
 */
final class Teams {
  private static final String NO_TEAM_COLOR = "White";

  private Teams() {}

  static void defineService(Emulation service) {
    service.method("GetTeams", (_, call) -> Tables.listOf(call.heap(), teams(service.world())));
  }

  static void defineTeam(Emulation teams) {
    teams.method("GetPlayers", (team, call) -> Tables.listOf(call.heap(), members(team)));
  }

  static void defineMember(Emulation players) {
    players
        .defaultValue("Neutral", true)
        .defaultValue("TeamColor", BrickColor.ofName(NO_TEAM_COLOR))
        .setter("Team", (player, team) -> join(player, (Instance) team))
        .setter("TeamColor", Teams::joinByColor)
        .setter(
            "Neutral",
            (player, neutral) -> {
              if (Values.isTruthy(neutral)) {
                join(player, null);
              } else {
                player.store("Neutral", false);
                joinByColor(player, player.get("TeamColor"));
              }
            });
  }

  /** Puts a new player who has no team on the smallest one that takes them. */
  static void autoAssign(Instance player) {
    if (player.stored("Team") == null) {
      teams(player.world()).stream()
          .filter(team -> Values.isTruthy(team.get("AutoAssignable")))
          .min(Comparator.comparingInt(team -> members(team).size()))
          .ifPresent(team -> join(player, team));
    }
  }

  /** A player who leaves the game keeps the properties, for handlers to read. */
  static void leave(Instance player) {
    if (player.stored("Team") instanceof Instance team) {
      team.fire("PlayerRemoved", player);
    }
  }

  private static void join(Instance player, @Nullable Instance team) {
    if (team != null && !team.isA("Team")) {
      throw player
          .world()
          .error("Unable to assign property Team. Team expected, got " + team.className());
    }
    player.store("Neutral", team == null);
    move(player, team, team == null ? BrickColor.ofName(NO_TEAM_COLOR) : team.get("TeamColor"));
  }

  private static void joinByColor(Instance player, @Nullable Object color) {
    for (Instance team : teams(player.world())) {
      if (Datatype.areSame(team.get("TeamColor"), color)) {
        join(player, team);
        return;
      }
    }
    move(player, null, color);
  }

  private static void move(Instance player, @Nullable Instance team, @Nullable Object color) {
    Object old = player.stored("Team");
    player.store("TeamColor", color);
    player.store("Team", team);
    if (old instanceof Instance left && !left.equals(team)) {
      left.fire("PlayerRemoved", player);
    }
    if (team != null && !team.equals(old)) {
      team.fire("PlayerAdded", player);
    }
  }

  private static List<Instance> teams(World world) {
    Instance service = world.findService("Teams");
    return service == null
        ? List.of()
        : service.children().stream().filter(child -> child.isA("Team")).toList();
  }

  private static List<Instance> members(Instance team) {
    return Players.of(team.world()).present().stream()
        .filter(player -> team.equals(player.stored("Team")))
        .toList();
  }
}
