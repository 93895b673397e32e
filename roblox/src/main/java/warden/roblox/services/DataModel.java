package warden.roblox.services;

import java.util.List;
import warden.luau.runtime.Call;
import warden.roblox.instances.Emulation;
import warden.roblox.instances.World;
import warden.roblox.reflection.ApiClass;
import warden.roblox.reflection.ApiTable;

/** The global {@code game}. */
final class DataModel {
  /** The services that every place has from the start, so that {@code game.Players} works. */
  private static final List<String> PRESENT =
      List.of(
          "Workspace",
          "Players",
          "Lighting",
          "ReplicatedFirst",
          "ReplicatedStorage",
          "ServerScriptService",
          "ServerStorage",
          "StarterGui",
          "StarterPack",
          "StarterPlayer",
          "SoundService");

  private DataModel() {}

  static void define(Emulation game) {
    World world = game.world();
    game.onCreate(_ -> PRESENT.forEach(world::service))
        .getter("Workspace", _ -> world.service("Workspace"))
        .method("GetService service", (_, call) -> world.service(serviceName(call)))
        .method("FindService", (_, call) -> world.findService(serviceName(call)));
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
