package warden.roblox.project;

import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaString;
import warden.roblox.instances.Instance;
import warden.roblox.instances.World;

/** Finds the module that an argument of {@code require} stands for. */
final class ModuleResolver {
  private final ModuleCache cache;
  private final @Nullable Supplier<World> worlds;
  private final @Nullable ProjectFolder folder;

  ModuleResolver(
      ModuleCache cache, @Nullable Supplier<World> worlds, @Nullable ProjectFolder folder) {
    this.cache = cache;
    this.worlds = worlds;
    this.folder = folder;
  }

  /** {@code from} is the module that asks, or null for a snippet. */
  LuauModule resolve(Call call, @Nullable LuauModule from) {
    Object target = call.get(1);
    if (target instanceof LuaString path) {
      return resolve(new RequirePath(path.toString()), from);
    }
    if (target instanceof Instance script && script.isA("ModuleScript")) {
      return moduleOf(script);
    }
    if (target instanceof Double) {
      throw new ProjectError(
          "requiring an asset by its id is not emulated on an embedded client; run this in Studio");
    }
    String given =
        target instanceof Instance other
            ? LuaString.latin1(other.toLuau()).toString()
            : call.vm().typeOf(target);
    throw new ProjectError(
        "Attempted to call require with invalid argument(s): a ModuleScript or a path expected, got "
            + given);
  }

  /** Among instances first, as in Roblox; then on disk, as in Luau's own tools. */
  private LuauModule resolve(RequirePath path, @Nullable LuauModule from) {
    World world =
        worlds != null && (path.startsAtGame() || (folder != null && folder.isRojoProject()))
            ? worlds.get()
            : null;
    Instance start = from == null ? null : from.script;
    if (path.startsAtGame() && world != null) {
      start = world.game();
    } else if (start == null && from != null && from.file != null) {
      start = folder().instanceInGame(from.file.path());
    }
    Instance found = start == null ? null : path.findFrom(start);
    if (found != null && found.isA("ModuleScript")) {
      return moduleOf(found);
    }
    if (folder == null
        || (from != null && from.file == null)
        || (path.startsAtGame() && world != null)) {
      throw path.failure(
          start == null
              ? "no project is mounted (see --project)"
              : "there is no such ModuleScript");
    }
    Path requirer = from == null || from.file == null ? null : from.file.path();
    Path file = path.findOnDisk(folder.disk(), requirer, settings -> readSettings(settings, from));
    return cache.ofFile(new SourceFile(file, null), folder.disk());
  }

  private JsonNode readSettings(Path file, @Nullable LuauModule dependant) {
    if (dependant != null) {
      cache
          .ofFile(new SourceFile(file, DataFormat.JSON), folder().disk())
          .dependants
          .add(dependant);
    }
    return DataFormat.JSON.parse(folder().disk(), file, folder().read(file));
  }

  private LuauModule moduleOf(Instance script) {
    if (!(script.origin() instanceof SourceFile file)) {
      return cache.ofInstance(script, null);
    }
    LuauModule original = cache.ofFile(file, folder().disk());
    return folder().isMountedAs(file.path(), script)
        ? original
        : cache.ofInstance(script, original);
  }

  private ProjectFolder folder() {
    return Objects.requireNonNull(folder);
  }
}
