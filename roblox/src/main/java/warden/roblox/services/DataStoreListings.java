package warden.roblox.services;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import warden.luau.runtime.Call;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.Results;
import warden.luau.runtime.Values;
import warden.roblox.datatypes.EnumItem;
import warden.roblox.instances.Emulation;
import warden.roblox.instances.Instance;

/** The calls that list a data store's keys, versions and values, or read an old version. */
final class DataStoreListings {
  private static final int LARGEST_SORTED_PAGE = 100;
  private static final int LARGEST_BATCH = 100;
  private static final long FURTHEST_AHEAD_MILLIS = 600_000;

  private record Score(String key, double value) {}

  private DataStoreListings() {}

  static void defineStandard(Emulation stores) {
    stores
        .method("ListKeysAsync", (store, call) -> listKeys(DataStore.of(store), call))
        .method("ListVersionsAsync", (store, call) -> listVersions(DataStore.of(store), call))
        .method("GetVersionAsync", (store, call) -> getVersion(DataStore.of(store), call))
        .method("GetVersionAtTimeAsync", (store, call) -> getAtTime(DataStore.of(store), call))
        .method(
            "RemoveVersionAsync",
            (instance, call) -> {
              DataStore store = DataStore.of(instance);
              String version = call.string(3).toLatin1();
              store.keys.removeVersion(store.fetch(call), version);
              return Results.NONE;
            });
  }

  static void defineOrdered(Emulation stores) {
    stores
        .method("GetSortedAsync", (store, call) -> getSorted(DataStore.of(store), call))
        .method("BatchGetAsync", (store, call) -> getBatch(DataStore.of(store), call));
  }

  private static Instance listKeys(DataStore store, Call call) {
    String prefix = call.string(2, LuaString.EMPTY).toLatin1();
    int pageSize = call.integer(3, 0);
    String cursor = call.string(4, LuaString.EMPTY).toLatin1();
    boolean excludeDeleted = Values.isTruthy(call.get(5));
    send(store, call);
    List<String> names =
        store.keys.keysFrom(store.scopePrefix + prefix).stream()
            .filter(key -> !excludeDeleted || store.keys.current(key) != null)
            .map(key -> key.substring(store.scopePrefix.length()))
            .filter(name -> name.compareTo(cursor) > 0)
            .toList();
    return new Pages<>(
            store.world,
            store.keys.name,
            names,
            pageSize,
            name -> {
              Instance key = store.world.create("DataStoreKey");
              key.store("KeyName", store.world.heap().string(name));
              return key;
            })
        .open("DataStoreKeyPages", name -> name);
  }

  private static Instance listVersions(DataStore store, Call call) {
    boolean ascending =
        EnumItem.argument(call, 3, "SortDirection", "Ascending").name().equals("Ascending");
    double from = call.number(4, 0);
    double until = call.number(5, 0);
    int pageSize = call.integer(6, 0);
    List<StoredKeys.Revision> revisions =
        store.keys.history(store.fetch(call)).stream()
            .filter(each -> each.written() >= from && (until == 0 || each.written() <= until))
            .toList();
    return new Pages<>(
            store.world,
            store.keys.name,
            ascending ? revisions : revisions.reversed(),
            pageSize,
            revision -> {
              Instance info = store.world.create("DataStoreObjectVersionInfo");
              info.store("Version", store.world.heap().string(revision.version()));
              info.store("CreatedTime", (double) revision.written());
              info.store("IsDeleted", revision.payload() == null);
              return info;
            })
        .open("DataStoreVersionPages", null);
  }

  private static Object getVersion(DataStore store, Call call) {
    String version = call.string(3).toLatin1();
    return latestWhere(store, call, revision -> revision.version().equals(version));
  }

  private static Object getAtTime(DataStore store, Call call) {
    double time = call.number(3);
    if (!(time > 0 && time <= store.keys.now() + FURTHEST_AHEAD_MILLIS)) {
      throw DataStoreRules.error(
          call, "Timestamp must be positive and not more than ten minutes in the future.");
    }
    return latestWhere(store, call, revision -> revision.written() <= time);
  }

  private static Object latestWhere(
      DataStore store, Call call, Predicate<StoredKeys.Revision> wanted) {
    List<StoredKeys.Revision> history = store.keys.history(store.fetch(call));
    return store.valueAndInfo(
        call, history.reversed().stream().filter(wanted).findFirst().orElse(null));
  }

  private static Instance getSorted(DataStore store, Call call) {
    boolean ascending = Values.isTruthy(call.any(2));
    int pageSize = call.integer(3);
    if (pageSize < 1 || pageSize > LARGEST_SORTED_PAGE) {
      throw DataStoreRules.error(
          call,
          "106: PageSize must be within a predefined range: 1 to " + LARGEST_SORTED_PAGE + ".");
    }
    double least = bound(call, 4, "MinValue", Double.NEGATIVE_INFINITY);
    double most = bound(call, 5, "MaxValue", Double.POSITIVE_INFINITY);
    if (most < least) {
      throw DataStoreRules.error(call, "107: MaxValue must be greater than or equal to MinValue.");
    }
    send(store, call);
    List<Score> scores = new ArrayList<>();
    for (String key : store.keys.keysFrom(store.scopePrefix)) {
      if (store.valueAndInfo(call, store.keys.current(key))[0] instanceof Double value
          && value >= least
          && value <= most) {
        scores.add(new Score(key.substring(store.scopePrefix.length()), value));
      }
    }
    scores.sort(Comparator.comparingDouble(Score::value));
    Heap heap = call.heap();
    return new Pages<>(
            store.world,
            store.keys.name,
            ascending ? scores : scores.reversed(),
            pageSize,
            score -> {
              LuaTable entry = new LuaTable(heap);
              entry.setField("key", heap.string(score.key));
              entry.setField("value", score.value);
              return entry;
            })
        .open("DataStorePages", null);
  }

  private static LuaTable getBatch(DataStore store, Call call) {
    LuaTable list = call.table(2);
    if (list.length() < 1 || list.length() > LARGEST_BATCH) {
      throw call.argumentError(2, "1 to " + LARGEST_BATCH + " keys expected");
    }
    List<String> names = new ArrayList<>();
    for (int i = 1; i <= list.length(); i++) {
      if (!(list.get(i) instanceof LuaString name)) {
        throw call.argumentError(2, "each key must be a string");
      }
      names.add(DataStoreRules.name(call, "Key", name));
    }
    send(store, call);
    LuaTable found = new LuaTable(call.heap());
    for (String name : names) {
      Object value = store.valueAndInfo(call, store.keys.current(store.scopePrefix + name))[0];
      if (value != null) {
        LuaTable entry = new LuaTable(call.heap());
        entry.setField("value", value);
        found.set(call.heap().string(name), entry);
      }
    }
    return found;
  }

  private static double bound(Call call, int n, String name, double ifNil) {
    if (call.get(n) != null && !DataStoreRules.isInteger(call.get(n))) {
      throw DataStoreRules.error(call, "106: " + name + " must be an integer.");
    }
    return call.number(n, ifNil);
  }

  private static void send(DataStore store, Call call) {
    store.network().send(new DataStoreNetwork.Request(call, store.keys.name, ""));
  }
}
