package warden.roblox.project;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import warden.luau.bytecode.Bytecode;
import warden.luau.bytecode.Chunk;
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
import warden.roblox.instances.Emulation;
import warden.roblox.instances.Instance;
import warden.roblox.instances.World;
import warden.roblox.scheduler.Scheduler;
import warden.roblox.services.ScriptLoader;

/** The modules of one VM, and the project, if any, that they come from. */
public final class Project implements ScriptLoader {
  /** What a job that is about to start should hear. */
  public record News(List<String> reloaded, List<String> warnings) {
    public static final News NONE = new News(List.of(), List.of());
  }

  /** Makes functions that have globals of their own. */
  public interface Linker {
    Closure load(Chunk chunk, String name);
  }

  private final Linker linker;
  private final @Nullable Supplier<World> worlds;
  private final @Nullable ProjectFolder folder;
  private final ModuleCache cache;
  private final ModuleLoader loader;

  /** Nothing is read yet. Without {@code worlds} there are no instances, only files. */
  public Project(
      Scheduler scheduler,
      Linker linker,
      @Nullable Supplier<World> worlds,
      @Nullable ProjectFolder folder) {
    this.linker = linker;
    this.worlds = worlds;
    this.folder = folder;
    this.cache = new ModuleCache(scheduler);
    this.loader = new ModuleLoader(scheduler);
  }

  /** Catches up with the disk. Changed modules, and their dependants, load again when required. */
  public News refresh() {
    if (folder == null) {
      return News.NONE;
    }
    List<String> warnings = new ArrayList<>();
    return new News(cache.invalidate(folder.catchUp(warnings)), warnings);
  }

  /** The global {@code require}, for code that is in no file. */
  public @Nullable Object require(Call call) {
    return require(call, null);
  }

  /**
   * Gives the function of a file that is run directly its {@code require} and its {@code script}.
   */
  public LuaFunction asFile(Closure main, Path file) {
    return new Builtin(
        null,
        call -> {
          Path real = folder == null ? null : folder.realPathIfInside(file);
          LuauModule module =
              new LuauModule(
                  file.toString(),
                  new SourceFile(real != null ? real : file.toAbsolutePath().normalize(), null),
                  null);
          reporting(call, () -> furnish(main, module));
          call.thread().setGlobals(main.globals());
          return main.call(call.thread(), call.from(1));
        });
  }

  @Override
  public Closure load(LuaThread running, Instance script) {
    try {
      SourceFile file = (SourceFile) script.origin();
      String name =
          file == null
              ? LuaString.latin1(script.fullName()).toString()
              : folder().disk().nameOf(file.path());
      return compile(running, new LuauModule(name, file, script));
    } catch (ProjectError problem) {
      throw LuaError.of(LuaString.utf8(problem.problem()));
    }
  }

  /** Makes {@code Source} show a script's file, until a script assigns it. */
  public void defineSource(Emulation scripts) {
    scripts
        .getter("Source", this::sourceOf)
        .setter(
            "Source",
            (script, source) -> {
              script.setOrigin(null);
              script.store("Source", source);
            });
  }

  private @Nullable Object require(Call call, @Nullable LuauModule from) {
    LuauModule module = reporting(call, () -> resolve(call, from));
    if (from != null) {
      module.dependants.add(from);
    }
    return loader.require(call, module, () -> run(call, module));
  }

  private LuauModule resolve(Call call, @Nullable LuauModule from) {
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

  private @Nullable Object run(Call call, LuauModule module) {
    SourceFile file = module.file;
    if (file != null && file.data() != null) {
      DataFormat format = file.data();
      return reporting(
          call,
          () ->
              Results.of(
                  JsonValues.toLuau(
                      call.heap(),
                      format.parse(folder().disk(), file.path(), folder().read(file.path())))));
    }
    return reporting(call, () -> compile(call.thread(), module)).call(call.thread(), Results.NONE);
  }

  private Closure compile(LuaThread thread, LuauModule module) {
    byte[] source =
        module.file != null
            ? folder().disk().asText(module.file.path(), folder().read(module.file.path()))
            : ((LuaString) Objects.requireNonNull(sourceOf(Objects.requireNonNull(module.script))))
                .bytes();
    try {
      thread.heap().reserve((long) source.length * Compiler.BYTES_PER_SOURCE_BYTE);
      return furnish(linker.load(Compiler.compile(source, thread::safePoint), module.name), module);
    } catch (SyntaxError error) {
      String place = LuaString.utf8(module.name).toLatin1() + ":" + error.line() + ": ";
      throw LuaError.of(LuaString.latin1(place + error.reason()));
    }
  }

  private Closure furnish(Closure main, LuauModule module) {
    Builtin.define(main.globals(), "require", call -> require(call, module));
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

  private @Nullable Object sourceOf(Instance script) {
    if (!(script.origin() instanceof SourceFile file)) {
      return Objects.requireNonNullElse(script.stored("Source"), LuaString.EMPTY);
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

  private static boolean mentionsScript(Bytecode function) {
    return function.constants().contains(new Constant.Str("script"))
        || function.children().stream().anyMatch(Project::mentionsScript);
  }

  private static <T> T reporting(Call call, Supplier<T> work) {
    try {
      return work.get();
    } catch (ProjectError problem) {
      throw problem.raisedBy(call);
    }
  }
}
