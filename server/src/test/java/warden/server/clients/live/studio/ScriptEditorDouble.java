package warden.server.clients.live.studio;

import warden.luau.runtime.LuaString;
import warden.luau.runtime.Results;
import warden.roblox.instances.Instance;
import warden.roblox.instances.World;

/** The limit on {@code Source}, and the service that gets past it. */
final class ScriptEditorDouble {
  private static final int SOURCE_LIMIT = 200_000;

  private ScriptEditorDouble() {}

  static void install(World world) {
    world.emulate(
        "ModuleScript",
        module ->
            module.setter(
                "Source",
                (script, source) -> {
                  if (((LuaString) source).length() >= SOURCE_LIMIT) {
                    throw world.error("Provided string length is greater than max length");
                  }
                  script.store("Source", source);
                }));
    world.emulate(
        "ScriptEditorService",
        service ->
            service.method(
                "UpdateSourceAsync",
                (_, call) -> {
                  Instance script = Instance.argument(call, 2, "LuaSourceContainer");
                  Object[] old = {script.get("Source")};
                  script.store("Source", Results.first(call.function(3).call(call.thread(), old)));
                  return Results.NONE;
                }));
  }
}
