package warden.roblox.services;

import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Call;
import warden.luau.runtime.Results;
import warden.roblox.instances.Callback;
import warden.roblox.instances.Emulation;
import warden.roblox.instances.Instance;
import warden.roblox.instances.World;

/** {@code RemoteFunction}. A test supplies the callback of the side that is not here. */
final class RemoteFunctions {
  private RemoteFunctions() {}

  static void define(Emulation remotes, Side side) {
    World world = remotes.world();
    for (Side end : Side.values()) {
      String member = callbackOf(end);
      remotes.setter(
          member,
          (remote, callback) -> {
            if (end != side) {
              throw world.error(member + " can only be implemented on the " + end.word());
            }
            Callbacks.set(remote, member, callback);
          });
    }
    remotes
        .method(
            "InvokeServer",
            (remote, call) -> {
              side.require(Side.CLIENT, call);
              return send(remote, Side.SERVER, Player.of(Players.of(world).local()), call, 2);
            })
        .method(
            "InvokeClient",
            (remote, call) -> {
              side.require(Side.SERVER, call);
              return send(remote, Side.CLIENT, Player.recipient(call), call, 3);
            });
  }

  /** An invocation arrives at {@code side}. */
  static @Nullable Object receive(
      Instance remote, Side side, Call call, @Nullable Object[] arguments) {
    return Callbacks.invoke(
        call, remote, callbackOf(side), arguments, Marshalling.Route.REMOTE, null, "");
  }

  /** Sets what answers, in place of the other side, the invocations that {@code side} makes. */
  static void answer(Instance remote, Side side, Callback callback) {
    Callbacks.set(remote, callbackOf(side == Side.SERVER ? Side.CLIENT : Side.SERVER), callback);
  }

  private static @Nullable Object send(
      Instance remote, Side to, Player player, Call call, int first) {
    World world = remote.world();
    call.thread().checkYieldable();
    @Nullable Object[] arguments = Outbox.payload(remote, call, first);
    player.requirePresent(call);
    Outbox.of(remote).add(player.instance, arguments);
    WaitQueue.await(world, call.thread(), 0, remote.escapedName() + " is being invoked");
    player.requirePresent(call);
    return Callbacks.invoke(
        call,
        remote,
        callbackOf(to),
        Results.prepend(player.instance, Marshalling.receive(world, arguments)),
        Marshalling.Route.REMOTE,
        player,
        "; there is no " + to.word() + " here, so use warden.answer");
  }

  private static String callbackOf(Side side) {
    return side == Side.SERVER ? "OnServerInvoke" : "OnClientInvoke";
  }
}
