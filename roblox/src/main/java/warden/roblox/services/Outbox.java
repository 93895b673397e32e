package warden.roblox.services;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Call;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.LuaThread;
import warden.roblox.binding.Tables;
import warden.roblox.instances.Instance;
import warden.roblox.instances.World;

/** What a remote has sent to the side that is not here, kept for a test to read. */
final class Outbox {
  static final int MOST_KEPT = 1000;

  private record Message(Instance player, List<@Nullable Object> arguments) {}

  private final World world;
  private final Deque<Message> messages = new ArrayDeque<>(0);

  private Outbox(Instance remote) {
    this.world = remote.world();
  }

  static Outbox of(Instance remote) {
    return remote.state(Outbox.class, Outbox::new);
  }

  /** The arguments of a call from {@code first} on, as the other side gets them. */
  static @Nullable Object[] payload(Instance remote, Call call, int first) {
    return Marshalling.send(
        remote.world(), call.thread(), call.from(first), Marshalling.Route.REMOTE);
  }

  /** {@code player} is at the client's end. Nothing may change {@code arguments} afterwards. */
  void add(Instance player, @Nullable Object[] arguments) {
    messages.addLast(
        world.heap().track(new Message(player, Arrays.asList(arguments)), Heap.OBJECT_BYTES));
    if (messages.size() > MOST_KEPT) {
      messages.removeFirst();
    }
  }

  /** Removes the messages, and lists them as {@code {player, args}}, oldest first. */
  LuaTable take(LuaThread thread) {
    List<Message> taken = List.copyOf(messages);
    messages.clear();
    List<LuaTable> entries = new ArrayList<>();
    for (Message message : taken) {
      thread.safePoint();
      @Nullable Object[] values = Marshalling.receive(world, message.arguments.toArray());
      LuaTable arguments = new LuaTable(world.heap(), values.length);
      for (int i = 0; i < values.length; i++) {
        arguments.set(i + 1, values[i]);
      }
      LuaTable entry = new LuaTable(world.heap());
      entry.setField("player", message.player);
      entry.setField("args", arguments);
      entries.add(entry);
    }
    return Tables.listOf(world.heap(), entries);
  }
}
