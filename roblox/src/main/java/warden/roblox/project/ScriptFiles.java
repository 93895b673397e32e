package warden.roblox.project;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.LuaString;
import warden.roblox.instances.Instance;
import warden.roblox.instances.World;

/** What scripts can learn of the files behind instances. */
public final class ScriptFiles {
  private final @Nullable ProjectFolder folder;

  public ScriptFiles(@Nullable ProjectFolder folder) {
    this.folder = folder;
  }

  public void install(World world) {
    // Source shows a script's file, until a script assigns it.
    world.emulate(
        "LuaSourceContainer",
        scripts ->
            scripts
                .getter("Source", this::sourceOf)
                .setter(
                    "Source",
                    (script, source) -> {
                      script.setOrigin(null);
                      script.store("Source", source);
                    }));
    // Jest Lua names its suites by this, wherever it can obtain the service.
    world.emulate(
        "CoreScriptSyncService",
        service ->
            service.method(
                "GetScriptFilePath",
                (_, call) ->
                    LuaString.utf8(nameOf(Instance.argument(call, 2, "LuaSourceContainer")))));
  }

  /** What errors call a script: its file, or failing that its place among the instances. */
  String nameOf(Instance script) {
    return script.origin() instanceof SourceFile file
        ? folder().disk().nameOf(file.path())
        : nameInGame(script);
  }

  static String nameInGame(Instance script) {
    return LuaString.latin1(script.escapedName()).toString();
  }

  LuaString sourceOf(Instance script) {
    if (!(script.origin() instanceof SourceFile file)) {
      return (LuaString) Objects.requireNonNullElse(script.stored("Source"), LuaString.EMPTY);
    }
    try {
      Disk disk = folder().disk();
      if (file.data() != null) {
        throw disk.unreadable(file.path(), "a data module has no Luau source here");
      }
      return script.world().heap().string(disk.asText(file.path(), disk.read(file.path())));
    } catch (ProjectError problem) {
      throw script.world().error(LuaString.utf8(problem.problem()).toLatin1());
    }
  }

  private ProjectFolder folder() {
    return Objects.requireNonNull(folder);
  }
}
