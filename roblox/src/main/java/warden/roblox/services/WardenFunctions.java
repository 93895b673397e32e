package warden.roblox.services;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.Results;
import warden.luau.runtime.TableCursor;
import warden.luau.runtime.Text;
import warden.luau.runtime.Values;
import warden.roblox.binding.Tables;
import warden.roblox.datatypes.EnumItem;
import warden.roblox.instances.Callback;
import warden.roblox.instances.Instance;
import warden.roblox.instances.World;
import warden.roblox.reflection.ApiMember;
import warden.roblox.reflection.ApiTable;
import warden.roblox.signals.Signal;

/** The functions that {@link WardenLibrary} declares and describes. */
final class WardenFunctions {
  private static final List<String> DATA_STORE_CLASSES =
      List.of("DataStore", "OrderedDataStore", "DataStoreService", "Pages");

  private final World world;
  private final Side side;
  private final ScriptLoader loader;

  WardenFunctions(World world, Side side, ScriptLoader loader) {
    this.world = world;
    this.side = side;
    this.loader = loader;
  }

  @Nullable Object startScripts(Call call) {
    Instance root = call.get(1) == null ? world.game() : Instance.argument(call, 1, Instance.TYPE);
    return settled(
        call, Tables.listOf(call.heap(), Scripts.start(root, side, loader, call.thread())));
  }

  @Nullable Object addPlayer(Call call) {
    Players players = Players.of(world);
    Instance player = players.prepare(call.get(1) == null ? null : call.string(1));
    for (TableCursor entry = fields(call, 2); entry.advance(); ) {
      String name = Text.raw(call.vm(), entry.key()).toLatin1();
      ApiMember member = player.apiClass().findMember(name);
      if (member == null || member.kind() != ApiMember.Kind.PROPERTY || name.equals("Parent")) {
        throw call.argumentError(2, name + " is not a property that a Player can join with");
      }
      player.set(name, entry.value());
    }
    players.join(player);
    return settled(call, player);
  }

  @Nullable Object loadCharacter(Call call) {
    Instance player = presentPlayer(call, 1);
    Characters.load(player);
    return settled(call, player.stored("Character"));
  }

  @Nullable Object removePlayer(Call call) {
    Players.of(world).leave(presentPlayer(call, 1), "Unknown");
    return settled(call, Results.NONE);
  }

  @Nullable Object kickMessage(Call call) {
    return Player.of(Instance.argument(call, 1, "Player")).kickMessage;
  }

  @Nullable Object fireServer(Call call) {
    Instance remote = remote(call, Side.SERVER, "RemoteEvent");
    RemoteEvents.receive(remote, side, call.thread(), fromPlayer(remote, call));
    return settled(call, Results.NONE);
  }

  @Nullable Object invokeServer(Call call) {
    Instance remote = remote(call, Side.SERVER, "RemoteFunction");
    return invoke(remote, call, fromPlayer(remote, call));
  }

  @Nullable Object fireClient(Call call) {
    Instance remote = remote(call, Side.CLIENT, "RemoteEvent");
    RemoteEvents.receive(remote, side, call.thread(), Outbox.payload(remote, call, 2));
    return settled(call, Results.NONE);
  }

  @Nullable Object invokeClient(Call call) {
    Instance remote = remote(call, Side.CLIENT, "RemoteFunction");
    return invoke(remote, call, Outbox.payload(remote, call, 2));
  }

  Object takeSent(Call call) {
    boolean isFunction = call.get(1) instanceof Instance given && given.isA("RemoteFunction");
    return Outbox.of(remote(call, side, isFunction ? "RemoteFunction" : "RemoteEvent"))
        .take(call.thread());
  }

  @Nullable Object answer(Call call) {
    Instance remote = remote(call, side, "RemoteFunction");
    int identity = world.tasks().identityOf(call.thread());
    RemoteFunctions.answer(remote, side, new Callback(call.function(2), identity));
    return settled(call, Results.NONE);
  }

  @Nullable Object fire(Call call) {
    @Nullable Object[] arguments = call.from(2);
    call.typed(1, Signal.class, Signal.TYPE).fire(() -> arguments);
    return settled(call, Results.NONE);
  }

  @Nullable Object set(Call call) {
    return settled(call, world.standIns().set(call));
  }

  Object stub(Call call) {
    return world.standIns().stub(call);
  }

  Object failDataStores(Call call) {
    DataStoreNetwork.Fault fault = new DataStoreNetwork.Fault();
    for (TableCursor entry = fields(call, 1); entry.advance(); ) {
      String name = Text.raw(call.vm(), entry.key()).toLatin1();
      switch (name) {
        case "method" -> fault.method = dataStoreMethod(call, text(call, name, entry.value()));
        case "store" -> fault.store = text(call, name, entry.value());
        case "key" -> fault.key = text(call, name, entry.value());
        case "message" -> fault.message = text(call, name, entry.value());
        case "afterWrite" -> fault.afterWrite = Values.isTruthy(entry.value());
        case "count" -> {
          if (!(entry.value() instanceof Double count && count >= 1)) {
            throw call.argumentError(1, "count must be a number from 1 to math.huge");
          }
          fault.remaining = count;
        }
        default ->
            throw call.argumentError(
                1, name + " is not one of count, method, store, key, message and afterWrite");
      }
    }
    DataStoreNetwork.of(world).add(fault);
    return Results.NONE;
  }

  Object slowDataStores(Call call) {
    if (!(call.number(1) >= 0)) {
      throw call.argumentError(1, "the time cannot be negative");
    }
    DataStoreNetwork.of(world).setSeconds(call.number(1));
    return Results.NONE;
  }

  Object restoreDataStores(Call call) {
    DataStoreNetwork.of(world).restore();
    return Results.NONE;
  }

  Object shutDown(Call call) {
    requireSide(call, Side.SERVER);
    return Shutdown.of(world)
        .run(call.thread(), EnumItem.argument(call, 1, "CloseReason", "Unknown"));
  }

  Object connections(Call call) {
    return (double)
        switch (call.get(1)) {
          case null -> world.tasks().connectionCount();
          case Signal signal -> signal.connectionCount();
          case Instance root ->
              root.connectionCount()
                  + root.descendants().stream().mapToInt(Instance::connectionCount).sum();
          default -> throw call.typeError(1, Signal.TYPE + " or Instance");
        };
  }

  Object setStudio(Call call) {
    RunService.setStudio(world, call.typed(1, Boolean.class, "boolean"));
    return Results.NONE;
  }

  private @Nullable Object settled(Call call, @Nullable Object results) {
    WaitQueue.settle(world, call.thread());
    return results;
  }

  private @Nullable Object invoke(Instance remote, Call call, @Nullable Object[] arguments) {
    return settled(call, RemoteFunctions.receive(remote, side, call, arguments));
  }

  private void requireSide(Call call, Side needed) {
    if (side != needed) {
      throw call.error(
          "warden."
              + call.function().name()
              + " needs a client whose side is \""
              + needed.word()
              + "\"");
    }
  }

  /** The first argument. An unreliable remote counts as a {@code RemoteEvent}. */
  private Instance remote(Call call, Side needed, String className) {
    requireSide(call, needed);
    return className.equals("RemoteEvent")
            && call.get(1) instanceof Instance given
            && given.isA("BaseRemoteEvent")
        ? given
        : Instance.argument(call, 1, className);
  }

  private static @Nullable Object[] fromPlayer(Instance remote, Call call) {
    return Results.prepend(presentPlayer(call, 2), Outbox.payload(remote, call, 3));
  }

  private static Instance presentPlayer(Call call, int n) {
    Instance player = Instance.argument(call, n, "Player");
    Player.of(player).requirePresent(call);
    return player;
  }

  private static TableCursor fields(Call call, int n) {
    return new TableCursor(call.get(n) == null ? new LuaTable(call.heap()) : call.table(n));
  }

  private static String text(Call call, String field, Object value) {
    LuaString text = Values.toText(call.heap(), value);
    if (text == null) {
      throw call.argumentError(1, field + " must be a string");
    }
    return text.toLatin1();
  }

  /** Refuses a misspelt name, with which a test would pass without any failure. */
  private static String dataStoreMethod(Call call, String name) {
    for (String className : DATA_STORE_CLASSES) {
      if (name.endsWith("Async")
          && Objects.requireNonNull(ApiTable.findClass(className)).findMember(name) != null) {
        return name;
      }
    }
    throw call.argumentError(1, name + " is not a data store request, such as SetAsync");
  }
}
