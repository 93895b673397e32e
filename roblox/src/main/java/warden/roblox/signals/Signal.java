package warden.roblox.signals;

import java.util.LinkedHashSet;
import java.util.SequencedSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaFunction;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.LuaThread;
import warden.roblox.binding.HostObject;
import warden.roblox.binding.Members;
import warden.roblox.scheduler.FrameEvent;
import warden.roblox.scheduler.Tasks;
import warden.roblox.scheduler.Waiting;
import warden.roblox.scheduler.Wakeup;

/** An {@code RBXScriptSignal}. */
public final class Signal extends HostObject implements Wakeup.Source, FrameEvent {
  /** Hears of each {@code Connect}, {@code Once} and {@code Wait}. */
  public interface Watcher {
    /** May refuse the listener, by raising an error. */
    default void beforeListening(Call call) {}

    default void afterListening() {}
  }

  public static final String TYPE = "RBXScriptSignal";

  private static final Watcher UNWATCHED = new Watcher() {};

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

  private Watcher watcher = UNWATCHED;

  /** {@code path} is what reports call the signal, such as {@code RunService.Heartbeat}. */
  public Signal(Tasks tasks, String name, Supplier<String> path) {
    super(METATABLE);
    this.tasks = tasks;
    this.name = name;
    this.path = path;
  }

  public void setWatcher(Watcher newWatcher) {
    watcher = newWatcher;
  }

  /** Connects on behalf of a running thread, and returns the {@code RBXScriptConnection}. */
  public Object connect(LuaThread thread, LuaFunction handler, boolean once) {
    Connection connection =
        thread
            .heap()
            .track(
                new Connection(tasks, this, handler, tasks.ownerOf(thread), once),
                CONNECTION_BYTES);
    listeners.add(connection);
    connection.attach();
    watcher.afterListening();
    return connection;
  }

  public int connectionCount() {
    return (int) listeners.stream().filter(Connection.class::isInstance).count();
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
    watcher.beforeListening(call);
    return connect(call.thread(), handler, once);
  }

  @Nullable Object await(Call call) {
    watcher.beforeListening(call);
    listeners.add(tasks.events().expect(call.thread(), this));
    watcher.afterListening();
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
