package warden.roblox.services;

import warden.luau.runtime.Builtin;
import warden.luau.runtime.Call;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaTable;
import warden.roblox.instances.BindableEvent;
import warden.roblox.instances.Instance;
import warden.roblox.scheduler.Scheduler;
import warden.roblox.scheduler.Tasks;

/** The global {@code game}, and {@code Instance.new}. */
public final class DataModel extends Instance {
  private static final int INSTANCE_BYTES = 300;

  private final RunService runService;
  private final Tasks signals;
  private final LuaTable bindableMetatable;

  private DataModel(Scheduler scheduler) {
    super(
        members(DataModel.class).method("GetService", DataModel::getService).metatable(),
        "DataModel",
        "Game");
    signals = scheduler.tasks();
    runService = new RunService(scheduler, signals);
    bindableMetatable = BindableEvent.newMetatable();
  }

  public static void install(Heap heap, Scheduler scheduler, LuaTable globals) {
    DataModel game = new DataModel(scheduler);
    LuaTable instance = new LuaTable(heap);
    Builtin.define(instance, "new", game::newInstance);
    globals.setField("game", game);
    globals.setField("Instance", instance);
  }

  private Object getService(Call call) {
    requireEmulated(call, call.string(2), RunService.CLASS_NAME);
    return runService;
  }

  private Object newInstance(Call call) {
    requireEmulated(call, call.string(1), BindableEvent.CLASS_NAME);
    return call.heap().track(new BindableEvent(bindableMetatable, signals), INSTANCE_BYTES);
  }

  private static void requireEmulated(Call call, LuaString wanted, String emulated) {
    if (!wanted.toLatin1().equals(emulated)) {
      throw call.error(
          "'"
              + wanted.toLatin1()
              + "' is not emulated on an embedded client; only "
              + emulated
              + " is");
    }
  }
}
