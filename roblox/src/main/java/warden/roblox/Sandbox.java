package warden.roblox;

import warden.luau.Luau;
import warden.luau.bytecode.Chunk;
import warden.luau.runtime.Builtin;
import warden.luau.runtime.Closure;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.Vm;
import warden.roblox.binding.LazyGlobals;
import warden.roblox.datatypes.Datatypes;
import warden.roblox.scheduler.Clock;
import warden.roblox.scheduler.Scheduler;
import warden.roblox.scheduler.SchedulerLimits;
import warden.roblox.scheduler.Supervisor;
import warden.roblox.scheduler.TaskLibrary;
import warden.roblox.services.DataModel;

/** A VM with Roblox's globals, in which each script has globals of its own. */
public final class Sandbox {
  private final Luau luau;
  private final Scheduler scheduler;

  /** What {@code getgenv()} gives: it lies between each script's globals and the built-in ones. */
  private final LuaTable sharedGlobals;

  /** {@code plain} leaves out {@code game}, {@code Instance} and the datatypes. */
  public Sandbox(Vm vm, Clock clock, SchedulerLimits limits, Supervisor supervisor, boolean plain) {
    Scheduler scheduler = new Scheduler(vm, clock, limits, supervisor);
    this.scheduler = scheduler;
    luau =
        new Luau(
            vm,
            clock,
            (thread, line) -> scheduler.tasks().groupOf(thread).listener().onPrint(line));
    LuaTable library = luau.library();
    LuaTable sharedGlobals = luau.newGlobals(library);
    this.sharedGlobals = sharedGlobals;
    TaskLibrary.install(scheduler, library);
    if (!plain) {
      Datatypes.install(vm, library, new LazyGlobals(vm.heap(), library), clock);
      DataModel.install(vm.heap(), scheduler, library);
    }
    Builtin.define(library, "getgenv", call -> sharedGlobals);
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

  public LuaTable newGlobals() {
    return luau.newGlobals(sharedGlobals);
  }
}
