package warden.roblox.services;

import java.util.List;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.Results;
import warden.roblox.datatypes.EnumItem;
import warden.roblox.instances.Emulation;
import warden.roblox.instances.Instance;
import warden.roblox.instances.World;
import warden.roblox.reflection.ApiClass;
import warden.roblox.reflection.ApiTable;

/** The global {@code game}, as an unpublished place has it. */
final class DataModel {
  /** The services that every place has from the start, so that {@code game.Players} works. */
  private static final List<String> PRESENT =
      List.of(
          "Workspace",
          "Players",
          "Lighting",
          "MaterialService",
          "ReplicatedFirst",
          "ReplicatedStorage",
          "ServerScriptService",
          "ServerStorage",
          "StarterGui",
          "StarterPack",
          "StarterPlayer",
          "Teams",
          "SoundService",
          "Chat",
          "TextChatService",
          "CollectionService",
          "Debris",
          "HttpService",
          "MarketplaceService",
          "TweenService");

  private DataModel() {}

  static void define(Emulation game, Side side) {
    World world = game.world();
    for (String id :
        List.of("PlaceId", "GameId", "PlaceVersion", "CreatorId", "PrivateServerOwnerId")) {
      game.defaultValue(id, 0.0);
    }
    game.onCreate(_ -> PRESENT.forEach(world::service))
        .defaultValue("JobId", LuaString.EMPTY)
        .defaultValue("PrivateServerId", LuaString.EMPTY)
        .alias("VIPServerId", "PrivateServerId")
        .alias("VIPServerOwnerId", "PrivateServerOwnerId")
        .getter("CreatorType", _ -> EnumItem.of("CreatorType", "User"))
        .getter("Workspace", _ -> world.service("Workspace"))
        .alias("workspace", "Workspace")
        .getter("lighting", _ -> world.service("Lighting"))
        .getter("RunService", _ -> world.service("RunService"))
        .method("GetService service", (_, call) -> world.service(serviceName(call)))
        .method("FindService", (_, call) -> world.findService(serviceName(call)))
        .method("IsLoaded", (_, _) -> true)
        .method("SetPlaceId", (root, call) -> setId(root, "PlaceId", call))
        .method("SetUniverseId", (root, call) -> setId(root, "GameId", call))
        .method(
            "BindToClose",
            (_, call) -> {
              side.require(Side.SERVER, call);
              Shutdown.of(world).bind(call.thread(), call.function(2));
              return Results.NONE;
            });
  }

  static void defineStarterPlayer(Emulation service) {
    service.onCreate(
        starter -> {
          for (String folder : List.of("StarterPlayerScripts", "StarterCharacterScripts")) {
            Instance child = service.world().create(folder);
            child.setParent(starter);
            child.lockParent();
          }
        });
  }

  private static Object setId(Instance game, String property, Call call) {
    game.set(property, call.number(2));
    return Results.NONE;
  }

  private static String serviceName(Call call) {
    String name = call.string(2).toLatin1();
    ApiClass type = ApiTable.findClass(name);
    if (type == null || type.making() != ApiClass.Making.SERVICE) {
      throw call.error("'" + name + "' is not a valid Service name");
    }
    return name;
  }
}
