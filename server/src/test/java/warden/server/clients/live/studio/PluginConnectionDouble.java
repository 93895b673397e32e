package warden.server.clients.live.studio;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.Results;
import warden.roblox.datatypes.EnumItem;
import warden.roblox.instances.Instance;
import warden.roblox.instances.World;
import warden.roblox.signals.Signal;

/** {@code PluginConnectionService}: ordered messages between the copies of a plugin. */
final class PluginConnectionDouble {
  private static final String TYPE = "PluginConnectionTargetType";

  private final HeadlessStudio studio;
  private final List<End> ends = new CopyOnWriteArrayList<>();

  PluginConnectionDouble(HeadlessStudio studio) {
    this.studio = studio;
  }

  static void link(HeadlessStudio edit, HeadlessStudio test) {
    End inEdit = new End(edit, "Test");
    End inTest = new End(test, "Edit");
    inEdit.far = inTest;
    inTest.far = inEdit;
    edit.await(() -> edit.connections.announce(inEdit));
    test.await(() -> test.connections.announce(inTest));
  }

  void install(World world) {
    world.emulate(
        "PluginConnectionService",
        service -> service.method("GetPluginConnectionsOfType", (_, call) -> list(call)));
    world.emulate(
        "PluginConnection",
        connection ->
            connection
                .getter("Connected", self -> endOf(self).connected)
                .getter("Type", self -> EnumItem.of(TYPE, endOf(self).target))
                .method("BindToMessage", (self, call) -> endOf(self).bind(call))
                .method("SendMessage", (self, call) -> endOf(self).send(call)));
  }

  void disconnectAll() {
    for (End end : ends) {
      end.connected = false;
      end.far.connected = false;
    }
  }

  private void announce(End end) {
    end.instance = studio.world().create("PluginConnection");
    end.instance.state(End.class, _ -> end);
    ends.add(end);
    studio.world().service("PluginConnectionService").fire("Connected", end.instance);
  }

  private LuaTable list(Call call) {
    String target = EnumItem.argument(call, 2, TYPE).name();
    LuaTable list = new LuaTable(call.heap());
    int count = 0;
    for (End end : ends) {
      if (end.connected && end.target.equals(target)) {
        list.set(++count, end.instance);
      }
    }
    return list;
  }

  private static End endOf(Instance connection) {
    return connection.state(End.class, _ -> null);
  }

  private static final class End {
    final HeadlessStudio home;
    final String target;
    final List<String> unread = new ArrayList<>();
    volatile boolean connected = true;
    End far;
    Instance instance;
    Signal messages;

    End(HeadlessStudio home, String target) {
      this.home = home;
      this.target = target;
    }

    Object bind(Call call) {
      if (messages != null && messages.hasListeners()) {
        throw call.error("a callback is bound already");
      }
      messages = new Signal(home.world().tasks(), "Message", () -> "PluginConnection");
      Object binding = messages.connect(call.thread(), call.function(2), false);
      deliver();
      return binding;
    }

    Object send(Call call) {
      if (!connected) {
        throw call.error("the connection is lost");
      }
      String message = call.string(2).toLatin1();
      far.home.post(
          () -> {
            far.unread.add(message);
            far.deliver();
          });
      return Results.NONE;
    }

    private void deliver() {
      while (messages != null && !unread.isEmpty()) {
        LuaString message = LuaString.latin1(unread.removeFirst());
        messages.fire(() -> new Object[] {message});
      }
    }
  }
}
