package warden.roblox;

import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import warden.luau.Luau;
import warden.luau.bytecode.Chunk;
import warden.luau.runtime.Builtin;
import warden.luau.runtime.Closure;
import warden.luau.runtime.LuaFunction;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.Vm;
import warden.roblox.binding.LazyGlobals;
import warden.roblox.classes.Classes;
import warden.roblox.datatypes.Datatypes;
import warden.roblox.datatypes.Enums;
import warden.roblox.instances.Instance;
import warden.roblox.instances.InstanceLibrary;
import warden.roblox.instances.World;
import warden.roblox.project.Project;
import warden.roblox.project.ProjectFolder;
import warden.roblox.project.ScriptFiles;
import warden.roblox.scheduler.Clock;
import warden.roblox.scheduler.Scheduler;
import warden.roblox.scheduler.SchedulerLimits;
import warden.roblox.scheduler.Supervisor;
import warden.roblox.scheduler.TaskLibrary;
import warden.roblox.services.MinorGlobals;
import warden.roblox.services.Services;
import warden.roblox.services.WardenLibrary;

/**
 * A VM with Roblox's globals, in which each script has globals of its own. Instances, datatypes and
 * the project are loaded only when a script first uses them.
 */
public final class Sandbox {
  private final Luau luau;
  private final Scheduler scheduler;
  private final SandboxOptions options;
  private final @Nullable ProjectFolder folder;

  /** What {@code getgenv()} gives: it lies between each script's globals and the built-in ones. */
  private final LuaTable sharedGlobals;

  private @Nullable World world;
  private @Nullable Project project;

  public Sandbox(
      Vm vm, Clock clock, SchedulerLimits limits, Supervisor supervisor, SandboxOptions options) {
    this.options = options;
    this.folder = options.project() == null ? null : new ProjectFolder(options.project());
    scheduler = new Scheduler(vm, clock, limits, supervisor);
    luau = new Luau(vm, clock, scheduler.tasks().console()::print);
    LuaTable library = luau.library();
    sharedGlobals = luau.newGlobals(library);
    TaskLibrary.install(scheduler, library);
    if (!options.plain()) {
      installRoblox(library);
    }
    Builtin.define(library, "getgenv", _ -> sharedGlobals);
    Builtin.define(library, "require", call -> project().require(call));
    luau.freezeLibraries();
    library.setField("_G", new LuaTable(vm.heap()));
    library.setField("shared", new LuaTable(vm.heap()));
    library.freeze();
  }

  public Vm vm() {
    return luau.vm();
  }

  public Scheduler scheduler() {
    return scheduler;
  }

  /** The function of a chunk, with new globals. Errors and tracebacks call it {@code name}. */
  public Closure load(Chunk chunk, String name) {
    return luau.load(chunk, name, newGlobals());
  }

  /**
   * Makes a loaded chunk behave as the file that it came from, for {@code require} and {@code
   * script}.
   */
  public LuaFunction asFile(Closure main, Path file) {
    return project().asFile(main, file);
  }

  public LuaTable newGlobals() {
    return luau.newGlobals(sharedGlobals);
  }

  /** Catches up with the project's files. No Luau code may be running. */
  public Project.News refreshProject() {
    if (project == null && world == null) {
      return Project.News.NONE;
    }
    Project.News news = project().refresh();
    chooseSignalBehavior();
    return news;
  }

  private void installRoblox(LuaTable library) {
    LazyGlobals lazy = new LazyGlobals(vm().heap(), library);
    Datatypes.install(vm(), library, lazy, scheduler.clock());
    lazy.define("Enum", () -> Enums.GLOBAL);
    lazy.define("Instance", () -> InstanceLibrary.create(world()));
    lazy.define("game", () -> world().game());
    lazy.define("workspace", () -> world().service("Workspace"));
    lazy.define("script", this::snippetScript);
    lazy.define("warden", () -> WardenLibrary.create(world(), options.side(), project()));
    for (String name : MinorGlobals.NAMES) {
      lazy.define(name, () -> MinorGlobals.create(name, library, this::world));
    }
    if (library.get(LuaString.name("debug")) instanceof LuaTable debug) {
      // Test runners use it to load a module afresh.
      Builtin.define(
          debug,
          "loadmodule",
          call -> project().load(call.thread(), Instance.argument(call, 1, "ModuleScript")));
    }
  }

  private Instance snippetScript() {
    Instance script = world().create("Script");
    script.rename(LuaString.name("snippet"));
    return script;
  }

  private World world() {
    if (world == null) {
      world = new World(vm(), scheduler);
      Classes.install(world);
      Services.install(world, options.side());
      new ScriptFiles(folder).install(world);
    }
    if (folder != null) {
      folder.mount(world, Objects.requireNonNull(vm().running()));
    }
    chooseSignalBehavior();
    return world;
  }

  private Project project() {
    if (project == null) {
      project = new Project(scheduler, this::load, options.plain() ? null : this::world, folder);
    }
    return project;
  }

  private void chooseSignalBehavior() {
    boolean projectWants = folder != null && folder.wantsImmediateSignals();
    scheduler
        .tasks()
        .events()
        .setImmediate(Objects.requireNonNullElse(options.immediateSignals(), projectWants));
  }
}
