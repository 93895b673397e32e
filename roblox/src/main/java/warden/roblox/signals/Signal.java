package warden.roblox.signals;

import java.util.LinkedHashSet;
import java.util.SequencedSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaFunction;
import warden.luau.runtime.LuaTable;
import warden.roblox.binding.HostObject;
import warden.roblox.binding.Members;
import warden.roblox.scheduler.FrameEvent;
import warden.roblox.scheduler.Tasks;
import warden.roblox.scheduler.Waiting;
import warden.roblox.scheduler.Wakeup;

/** An {@code RBXScriptSignal}. */
public final class Signal extends HostObject implements Wakeup.Source, FrameEvent {
  static final String TYPE = "RBXScriptSignal";

  private static final int CONNECTION_BYTES = 250;

  private static final LuaTable METATABLE =
      new Members<>(Signal.class, TYPE)
          .method("Connect connect", (signal, call) -> signal.connect(call, false))
          .method("Once", (signal, call) -> signal.connect(call, true))
          .method("Wait wait", Signal::await)
          .metatable();

  private final Tasks tasks;
  private final String name;
  private final Supplier<String> path;

  /** Each is a {@link Connection}, or the {@link Wakeup} of a thread in {@code Wait}. */
  private final SequencedSet<Object> listeners = new LinkedHashSet<>(0);

  /** {@code path} is what reports call the signal, such as {@code RunService.Heartbeat}. */
  public Signal(Tasks tasks, String name, Supplier<String> path) {
    super(METATABLE);
    this.tasks = tasks;
    this.name = name;
    this.path = path;
  }

  /** Tells every listener, newest first. Each gets what {@code arguments} gives it. */
  public void fire(Supplier<@Nullable Object[]> arguments) {
    if (hasListeners() && tasks.events().admit(this, path)) {
      deliver(arguments, false);
    }
  }

  @Override
  public void fire(double secondsSinceLastFrame) {
    fireForFrame(secondsSinceLastFrame);
  }

  /** Fires a signal that comes every frame. */
  public void fireForFrame(@Nullable Object... arguments) {
    deliver(() -> arguments, true);
  }

  @Override
  public boolean hasListeners() {
    return !listeners.isEmpty();
  }

  /**
   * Ends all connections, as {@code Destroy} does: handlers that are already deferred still run.
   */
  public void disconnectAll() {
    for (Object listener : listeners.toArray()) {
      if (listener instanceof Connection connection) {
        connection.detach();
      }
    }
  }

  @Override
  public Waiting describe() {
    return new Waiting(Waiting.Reason.SIGNAL, path.get());
  }

  @Override
  public void forget(Wakeup wakeup) {
    listeners.remove(wakeup);
  }

  @Override
  public String typeName() {
    return TYPE;
  }

  @Override
  public String display() {
    return "Signal " + name;
  }

  Object connect(Call call, boolean once) {
    if (!(call.get(2) instanceof LuaFunction handler)) {
      throw call.error("Attempt to connect failed: Passed value is not a function");
    }
    Connection connection =
        call.heap()
            .track(
                new Connection(tasks, this, handler, tasks.ownerOf(call.thread()), once),
                CONNECTION_BYTES);
    listeners.add(connection);
    connection.attach();
    return connection;
  }

  @Nullable Object await(Call call) {
    listeners.add(tasks.events().expect(call.thread(), this));
    return call.thread().hibernate();
  }

  void remove(Connection connection) {
    listeners.remove(connection);
  }

  private void deliver(Supplier<@Nullable Object[]> arguments, boolean everyFrame) {
    for (Object listener : listeners.reversed().toArray()) {
      if (listener instanceof Connection connection) {
        // A job that is set aside misses frames, as a slow game does, instead of owing them all.
        if (!(everyFrame && connection.isSetAside())) {
          connection.deliver(arguments.get());
        }
      } else if (listeners.contains(listener)) {
        @Nullable Object[] values = arguments.get();
        listeners.remove(listener);
        tasks.events().wake((Wakeup) listener, this, values);
      }
    }
  }
}
