package warden.roblox.project;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import warden.luau.bytecode.Chunk;
import warden.luau.runtime.Builtin;
import warden.luau.runtime.Call;
import warden.luau.runtime.Closure;
import warden.luau.runtime.LuaError;
import warden.luau.runtime.LuaFunction;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.Results;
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

  private final @Nullable ProjectFolder folder;
  private final ModuleCache cache;
  private final ModuleResolver resolver;
  private final ModuleCompiler compiler;
  private final ModuleLoader loader;

  /** Nothing is read yet. Without {@code worlds} there are no instances, only files. */
  public Project(
      Scheduler scheduler,
      Linker linker,
      @Nullable Supplier<World> worlds,
      @Nullable ProjectFolder folder) {
    this.folder = folder;
    this.cache = new ModuleCache(scheduler);
    this.resolver = new ModuleResolver(cache, worlds, folder);
    this.compiler = new ModuleCompiler(linker, this::require, worlds, folder);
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
          reporting(call, () -> compiler.furnish(main, module));
          call.thread().setGlobals(main.globals());
          return main.call(call.thread(), call.from(1));
        });
  }

  @Override
  public Closure load(LuaThread running, Instance script) {
    try {
      String name = new ScriptFiles(folder).nameOf(script);
      return compiler.compileLuau(
          running, new LuauModule(name, (SourceFile) script.origin(), script));
    } catch (ProjectError problem) {
      throw LuaError.of(LuaString.utf8(problem.problem()));
    }
  }

  private @Nullable Object require(Call call, @Nullable LuauModule from) {
    LuauModule module = reporting(call, () -> resolver.resolve(call, from));
    if (from != null) {
      module.dependants.add(from);
    }
    LuaThread thread = call.thread();
    return loader.require(
        call,
        module,
        () -> reporting(call, () -> compiler.compile(thread, module)).call(thread, Results.NONE));
  }

  private static <T> T reporting(Call call, Supplier<T> work) {
    try {
      return work.get();
    } catch (ProjectError problem) {
      throw problem.raisedBy(call);
    }
  }
}
