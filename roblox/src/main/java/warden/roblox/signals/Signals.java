package warden.roblox.signals;

import java.util.function.Supplier;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaTable;
import warden.roblox.binding.Members;
import warden.roblox.scheduler.Tasks;

/** Makes the signals of one VM, and holds the members that they and their connections share. */
public final class Signals {
  final Tasks tasks;
  final LuaTable signalMetatable;
  final LuaTable connectionMetatable;

  public Signals(Heap heap, Tasks tasks) {
    this.tasks = tasks;
    signalMetatable =
        new Members<>(Signal.class, Signal.TYPE)
            .method("Connect", (signal, call) -> signal.connect(call, false))
            .method("Once", (signal, call) -> signal.connect(call, true))
            .method("Wait", Signal::await)
            .alias("connect", "Connect")
            .alias("wait", "Wait")
            .metatable(heap);
    connectionMetatable =
        new Members<>(Connection.class, Connection.TYPE)
            .property("Connected", Connection::isConnected)
            .method("Disconnect", Connection::disconnectFromScript)
            .alias("disconnect", "Disconnect")
            .metatable(heap);
  }

  /** {@code path} is what reports call the signal, such as {@code RunService.Heartbeat}. */
  public Signal create(String name, Supplier<String> path) {
    return new Signal(this, name, path);
  }
}
