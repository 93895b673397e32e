package warden.roblox.services;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.Results;
import warden.roblox.instances.Emulation;
import warden.roblox.instances.Instance;
import warden.roblox.instances.World;
import warden.roblox.signals.Signal;

/** {@code RemoteEvent} and {@code UnreliableRemoteEvent}. Nothing is lost or reordered. */
final class RemoteEvents {
  private static final int MOST_QUEUED = 256;

  private RemoteEvents() {}

  static void define(Emulation remotes, Side side) {
    World world = remotes.world();
    for (Side end : Side.values()) {
      remotes.getter(
          eventOf(end), remote -> end == side ? inbox(remote, side).signal : refusing(remote, end));
    }
    remotes
        .method(
            "FireServer",
            (remote, call) -> {
              side.require(Side.CLIENT, call);
              return send(remote, List.of(Players.of(world).local()), call, 2);
            })
        .method(
            "FireClient",
            (remote, call) -> {
              side.require(Side.SERVER, call);
              Player player = Player.recipient(call);
              return send(
                  remote, player.isPresent() ? List.of(player.instance) : List.of(), call, 3);
            })
        .method(
            "FireAllClients",
            (remote, call) -> {
              side.require(Side.SERVER, call);
              return send(remote, Players.of(world).present(), call, 2);
            });
  }

  /** An event arrives at {@code side}. It is queued until something listens. */
  static void receive(Instance remote, Side side, LuaThread running, @Nullable Object[] arguments) {
    Inbox inbox = inbox(remote, side);
    int room = remote.isA("UnreliableRemoteEvent") ? 0 : MOST_QUEUED;
    if (inbox.signal.hasListeners() || inbox.queued.size() < room) {
      inbox.queued.addLast(arguments);
      inbox.afterListening();
      return;
    }
    String problem =
        "Remote event invocation discarded for "
            + remote.fullName()
            + "; did you forget to implement "
            + eventOf(side)
            + "?";
    remote.world().tasks().console().error(running, running.heap().string(problem));
  }

  private static Object send(Instance remote, List<Instance> players, Call call, int first) {
    @Nullable Object[] arguments = Outbox.payload(remote, call, first);
    players.forEach(player -> Outbox.of(remote).add(player, arguments));
    return Results.NONE;
  }

  private static String eventOf(Side side) {
    return side == Side.SERVER ? "OnServerEvent" : "OnClientEvent";
  }

  private static Signal refusing(Instance remote, Side end) {
    Signal signal = remote.signal(eventOf(end));
    signal.setWatcher(new WrongSide(eventOf(end) + " can only be used on the " + end.word()));
    return signal;
  }

  private static Inbox inbox(Instance remote, Side side) {
    return remote.state(Inbox.class, _ -> new Inbox(remote.world(), remote.signal(eventOf(side))));
  }

  private static final class Inbox implements Signal.Watcher {
    private final World world;
    private final Signal signal;
    private final Deque<@Nullable Object[]> queued = new ArrayDeque<>(0);

    Inbox(World world, Signal signal) {
      this.world = world;
      this.signal = signal;
      signal.setWatcher(this);
    }

    @Override
    public void afterListening() {
      while (signal.hasListeners() && !queued.isEmpty()) {
        @Nullable Object[] arguments = queued.removeFirst();
        signal.fire(() -> Marshalling.receive(world, arguments));
      }
    }
  }
}
