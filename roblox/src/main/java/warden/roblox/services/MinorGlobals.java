package warden.roblox.services;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Supplier;
import warden.luau.runtime.Builtin;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaTable;
import warden.roblox.instances.Instance;
import warden.roblox.instances.World;
import warden.roblox.reflection.Security;

/** Roblox's old and rarely used globals, which libraries probe. */
public final class MinorGlobals {
  public static final List<String> NAMES =
      List.of(
          "Game",
          "Workspace",
          "ypcall",
          "Delay",
          "Spawn",
          "Wait",
          "settings",
          "UserSettings",
          "stats",
          "version");

  private MinorGlobals() {}

  /** The value of one of {@link #NAMES}. {@code library} holds the standard globals. */
  public static Object create(String name, LuaTable library, Supplier<World> worlds) {
    return switch (name) {
      case "Game" -> worlds.get().game();
      case "Workspace" -> worlds.get().service("Workspace");
      case "ypcall" -> standard(library, "pcall");
      case "Delay", "Spawn", "Wait" -> standard(library, name.toLowerCase(Locale.ROOT));
      case "settings" -> settings(name, worlds.get().create("GlobalSettings"), Security.PLUGIN);
      case "UserSettings" -> settings(name, worlds.get().create(name), Security.EVERYBODY);
      case "stats" -> new Builtin(name, _ -> worlds.get().service("Stats"));
      default ->
          new Builtin(
              name,
              _ -> {
                throw worlds.get().notEmulated(name + "()");
              });
    };
  }

  private static Object standard(LuaTable library, String name) {
    return Objects.requireNonNull(library.get(LuaString.name(name)));
  }

  private static Builtin settings(String name, Instance settings, Security security) {
    return new Builtin(
        name,
        call -> {
          if (!security.admits(settings.world().tasks().identityOf(call.thread()))) {
            throw call.error(
                "The current thread cannot call '"
                    + name
                    + "' (lacking capability "
                    + security.capability()
                    + ")");
          }
          return settings;
        });
  }
}
