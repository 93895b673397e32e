package warden.roblox.signals;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaFunction;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.Results;
import warden.roblox.binding.HostObject;
import warden.roblox.binding.Members;
import warden.roblox.scheduler.TaskGroup;
import warden.roblox.scheduler.Tasks;

/** An {@code RBXScriptConnection}. It belongs to the group that made it, as its handlers do. */
final class Connection extends HostObject implements TaskGroup.Connection {
  static final String TYPE = "RBXScriptConnection";

  /** What a connection holds only while it is connected, since scripts keep dead ones around. */
  private record Link(Signal signal, LuaFunction handler, Tasks.Owner owner) {}

  private static final LuaTable METATABLE =
      new Members<>(Connection.class, TYPE)
          .property("Connected connected", Connection::isConnected)
          .method("Disconnect disconnect", Connection::disconnectFromScript)
          .metatable();

  private final Tasks tasks;
  private final boolean once;
  private @Nullable Link link;
  private boolean dropsDeferred;

  Connection(Tasks tasks, Signal signal, LuaFunction handler, Tasks.Owner owner, boolean once) {
    super(METATABLE);
    this.tasks = tasks;
    this.once = once;
    this.link = new Link(signal, handler, owner);
  }

  @Override
  public void disconnect() {
    dropsDeferred = true;
    detach();
  }

  @Override
  public String typeName() {
    return TYPE;
  }

  @Override
  public String display() {
    return "Connection";
  }

  boolean isConnected() {
    return link != null;
  }

  boolean isSetAside() {
    return link != null && link.owner.group().isSetAside();
  }

  Object disconnectFromScript(Call call) {
    disconnect();
    return Results.NONE;
  }

  void attach() {
    tasks.addConnection(Objects.requireNonNull(link).owner.group(), this);
  }

  void detach() {
    Link ended = link;
    if (ended != null) {
      link = null;
      ended.signal.remove(this);
      tasks.removeConnection(ended.owner.group(), this);
    }
  }

  void deliver(@Nullable Object[] arguments) {
    Link current = link;
    if (current == null) {
      return;
    }
    if (once) {
      // Before the handler, which may run at once; its group must not end in between.
      link = null;
      current.signal.remove(this);
    }
    try {
      tasks
          .events()
          .handle(current.handler, current.owner, current.signal, arguments, () -> !dropsDeferred);
    } finally {
      if (once) {
        tasks.removeConnection(current.owner.group(), this);
      }
    }
  }
}
