package warden.roblox.project;

import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import warden.luau.bytecode.Bytecode;
import warden.luau.bytecode.Compiler;
import warden.luau.bytecode.Constant;
import warden.luau.runtime.Builtin;
import warden.luau.runtime.Call;
import warden.luau.runtime.Closure;
import warden.luau.runtime.LuaError;
import warden.luau.runtime.LuaFunction;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.Results;
import warden.luau.syntax.SyntaxError;
import warden.roblox.binding.JsonValues;
import warden.roblox.instances.Instance;
import warden.roblox.instances.World;

/** Makes a module's function, with its own {@code require} and {@code script}. */
final class ModuleCompiler {
  /** The {@code require} of the code in one module. */
  interface Requirer {
    @Nullable Object require(Call call, LuauModule from);
  }

  private final Project.Linker linker;
  private final Requirer requirer;
  private final @Nullable Supplier<World> worlds;
  private final @Nullable ProjectFolder folder;

  ModuleCompiler(
      Project.Linker linker,
      Requirer requirer,
      @Nullable Supplier<World> worlds,
      @Nullable ProjectFolder folder) {
    this.linker = linker;
    this.requirer = requirer;
    this.worlds = worlds;
    this.folder = folder;
  }

  /** A data module's function gives its data. */
  LuaFunction compile(LuaThread thread, LuauModule module) {
    SourceFile file = module.file;
    if (file == null || file.data() == null) {
      return compileLuau(thread, module);
    }
    JsonNode data = file.data().parse(folder().disk(), file.path(), folder().read(file.path()));
    return new Builtin(null, call -> Results.of(JsonValues.toLuau(call.heap(), data)));
  }

  Closure compileLuau(LuaThread thread, LuauModule module) {
    byte[] source =
        module.file != null
            ? folder().disk().asText(module.file.path(), folder().read(module.file.path()))
            : new ScriptFiles(folder).sourceOf(Objects.requireNonNull(module.script)).bytes();
    try {
      thread.heap().reserve((long) source.length * Compiler.BYTES_PER_SOURCE_BYTE);
      return furnish(linker.load(Compiler.compile(source, thread::safePoint), module.name), module);
    } catch (SyntaxError error) {
      String place = LuaString.utf8(module.name).toLatin1() + ":" + error.line(source) + ": ";
      throw LuaError.of(LuaString.latin1(place + error.reason()));
    }
  }

  Closure furnish(Closure main, LuauModule module) {
    Builtin.define(main.globals(), "require", call -> requirer.require(call, module));
    Instance script = module.script;
    if (script == null && folder != null && module.file != null) {
      script = folder.instanceInGame(module.file.path());
      // Nothing is mounted for a file that does not ask for its own instance.
      if (script == null && worlds != null && mentionsScript(main.prototype().bytecode())) {
        script = folder.instanceOf(worlds.get(), module.file.path());
      }
    }
    main.globals().setField("script", script);
    return main;
  }

  private ProjectFolder folder() {
    return Objects.requireNonNull(folder);
  }

  private static boolean mentionsScript(Bytecode function) {
    return function.constants().contains(new Constant.Str("script"))
        || function.children().stream().anyMatch(ModuleCompiler::mentionsScript);
  }
}
