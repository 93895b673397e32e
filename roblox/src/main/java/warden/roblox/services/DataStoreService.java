package warden.roblox.services;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.Results;
import warden.luau.runtime.Values;
import warden.roblox.datatypes.EnumItem;
import warden.roblox.instances.Emulation;
import warden.roblox.instances.Instance;
import warden.roblox.instances.World;

/** Data stores that live in memory, for as long as the client does. Nothing is throttled. */
final class DataStoreService {
  private static final LuaString USUAL_SCOPE = LuaString.latin1("global");
  private static final int STORE_BYTES = 400;

  private record Handle(StoredKeys keys, String scopePrefix) {}

  private final World world;
  private final NavigableMap<String, StoredKeys> standard = new TreeMap<>();
  private final Map<String, StoredKeys> ordered = new HashMap<>();
  private final Map<Handle, Instance> handles = new HashMap<>();

  private DataStoreService(Instance service) {
    this.world = service.world();
  }

  static void define(Emulation service, Side side) {
    service
        .method("GetDataStore", (it, call) -> of(it, side, call).named(call, false))
        .method("GetOrderedDataStore", (it, call) -> of(it, side, call).named(call, true))
        .method("GetGlobalDataStore", (it, call) -> of(it, side, call).open("", false, "u/"))
        .method("ListDataStoresAsync", (it, call) -> of(it, side, call).list(call))
        .method("GetRequestBudgetForRequestType", (it, call) -> of(it, side, call).budget(call));
  }

  static void defineOptions(Emulation options) {
    options
        .defaultValue("AllScopes", false)
        // The features that it once switched on are now always there.
        .method("SetExperimentalFeatures", (_, _) -> Results.NONE);
  }

  private static DataStoreService of(Instance service, Side side, Call call) {
    if (side == Side.CLIENT) {
      throw call.error("DataStore can't be accessed from client");
    }
    return service.state(DataStoreService.class, DataStoreService::new);
  }

  private Instance named(Call call, boolean isOrdered) {
    String name = DataStoreRules.name(call, "DataStore", call.string(2));
    if (!isOrdered
        && call.get(4) != null
        && Values.isTruthy(Instance.argument(call, 4, "DataStoreOptions").get("AllScopes"))) {
      if (call.string(3, LuaString.EMPTY).length() > 0) {
        throw call.error("With AllScopes, the scope must be an empty string");
      }
      return open(name, false, "");
    }
    String scope = DataStoreRules.name(call, "Scope", call.string(3, USUAL_SCOPE));
    return open(name, isOrdered, scope + "/");
  }

  private Instance open(String name, boolean isOrdered, String scopePrefix) {
    StoredKeys keys =
        (isOrdered ? ordered : standard)
            .computeIfAbsent(name, _ -> new StoredKeys(world, name, isOrdered));
    return handles.computeIfAbsent(
        new Handle(keys, scopePrefix),
        _ -> {
          Instance store = world.create(isOrdered ? "OrderedDataStore" : "DataStore");
          if (!name.isEmpty()) {
            store.rename(world.heap().string(name));
          }
          store.state(DataStore.class, _ -> new DataStore(world, keys, scopePrefix));
          return world.heap().track(store, STORE_BYTES);
        });
  }

  private Instance list(Call call) {
    String prefix = call.string(2, LuaString.EMPTY).toLatin1();
    int pageSize = call.integer(3, 0);
    String cursor = call.string(4, LuaString.EMPTY).toLatin1();
    DataStoreNetwork.of(world).send(new DataStoreNetwork.Request(call, "", ""));
    List<StoredKeys> stores =
        standard.tailMap(cursor, false).values().stream()
            .filter(keys -> keys.name.startsWith(prefix) && !keys.isEmpty())
            .toList();
    return new Pages<>(world, "", stores, pageSize, this::describe)
        .open("DataStoreListingPages", keys -> keys.name);
  }

  private Instance describe(StoredKeys keys) {
    Instance info = world.create("DataStoreInfo");
    info.store("DataStoreName", world.heap().string(keys.name));
    info.store("CreatedTime", (double) keys.firstWrite());
    info.store("UpdatedTime", (double) keys.lastWrite());
    return info;
  }

  /** A server's default allowance for a minute, which requests never use up. */
  private double budget(Call call) {
    double players = Players.of(world).present().size();
    return switch (EnumItem.argument(call, 2, "DataStoreRequestType").name()) {
      case "StandardList", "OrderedList", "ListAsync", "GetSortedAsync", "RemoveVersionAsync" ->
          5 + 2 * players;
      case "OrderedWrite", "OrderedRemove", "SetIncrementSortedAsync" -> 30 + 5 * players;
      default -> 60 + 40 * players;
    };
  }
}
