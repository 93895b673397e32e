package warden.roblox.services;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Call;
import warden.luau.runtime.Calls;
import warden.luau.runtime.LuaFunction;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.NumberFormatter;
import warden.luau.runtime.Results;
import warden.luau.runtime.Values;
import warden.roblox.instances.Emulation;
import warden.roblox.instances.Instance;
import warden.roblox.instances.World;

/**
 * One scope of a standard or ordered data store. A value is copied when the call is made, and
 * stored in one step when the request arrives, so a job that is cancelled leaves nothing half done.
 */
final class DataStore {
  final World world;
  final StoredKeys keys;

  /** What its keys begin with in {@link #keys}; empty if it spans all scopes. */
  final String scopePrefix;

  DataStore(World world, StoredKeys keys, String scopePrefix) {
    this.world = world;
    this.keys = keys;
    this.scopePrefix = scopePrefix;
  }

  static DataStore of(Instance store) {
    return store.state(
        DataStore.class,
        _ -> {
          throw store.world().error("This data store did not come from DataStoreService");
        });
  }

  static void define(Emulation stores) {
    stores
        .method("GetAsync", (store, call) -> of(store).get(call))
        .method("SetAsync", (store, call) -> of(store).set(call))
        .method("IncrementAsync", (store, call) -> of(store).increment(call))
        .method("UpdateAsync", (store, call) -> of(store).update(call))
        .method("RemoveAsync", (store, call) -> of(store).remove(call));
  }

  DataStoreNetwork network() {
    return DataStoreNetwork.of(world);
  }

  /** The request of a call whose first argument is a key. */
  DataStoreNetwork.Request request(Call call) {
    String key = DataStoreRules.name(call, "Key", call.string(2));
    if (scopePrefix.isEmpty() && key.indexOf('/') < 1) {
      throw call.error("With AllScopes, a key must have the form scope/key");
    }
    return new DataStoreNetwork.Request(call, keys.name, key);
  }

  /** Sends the request of a call whose first argument is a key, and gives that key in full. */
  String fetch(Call call) {
    DataStoreNetwork.Request request = request(call);
    network().send(request);
    return scopePrefix + request.key();
  }

  /** A new copy of the value and, unless the store is ordered, its key info. */
  @Nullable Object[] valueAndInfo(Call call, StoredKeys.@Nullable Revision revision) {
    StoredKeys.Payload payload = revision == null ? null : revision.payload();
    if (revision == null || payload == null) {
      return Results.of(null, null);
    }
    return Results.of(
        JsonReader.read(world, call.thread(), payload.value()),
        keys.ordered ? null : KeyInfo.create(world, revision, payload));
  }

  private Object get(Call call) {
    return valueAndInfo(call, keys.current(fetch(call)));
  }

  private @Nullable Object set(Call call) {
    DataStoreNetwork.Request request = request(call);
    Object value = call.get(3);
    if (value == null) {
      throw call.error("Argument 2 missing or nil");
    }
    StoredKeys.Payload payload =
        new StoredKeys.Payload(
            DataStoreRules.value(call, value, keys.ordered),
            DataStoreRules.userIds(call, call.get(4)),
            KeyInfo.metadataArgument(call, 5, "DataStoreSetOptions"));
    network().send(request);
    StoredKeys.Revision written = write(request, payload);
    return keys.ordered ? null : call.heap().string(written.version());
  }

  private Object increment(Call call) {
    DataStoreNetwork.Request request = request(call);
    double delta = call.number(3, 1);
    if (!DataStoreRules.isInteger(delta)) {
      throw call.argumentError(3, "the amount must be an integer");
    }
    LuaString userIds = DataStoreRules.userIds(call, call.get(4));
    LuaString metadata = KeyInfo.metadataArgument(call, 5, "DataStoreIncrementOptions");
    network().send(request);
    // No safe point may lie between this read and the write.
    StoredKeys.Revision old = keys.current(scopePrefix + request.key());
    Double before =
        old == null
            ? Double.valueOf(0)
            : Values.toNumber(Objects.requireNonNull(old.payload()).value());
    if (before == null || !DataStoreRules.isInteger(before)) {
      throw DataStoreRules.error(
          call, "502: API Services rejected the request with error: the value is not an integer.");
    }
    LuaString sum = call.heap().string(NumberFormatter.format(before + delta));
    return valueAndInfo(call, write(request, new StoredKeys.Payload(sum, userIds, metadata)));
  }

  /** Reads, transforms and writes; and starts over if another write came in between. */
  private Object update(Call call) {
    DataStoreNetwork.Request request = request(call);
    LuaFunction transform = call.function(3);
    String key = scopePrefix + request.key();
    network().send(request);
    while (true) {
      StoredKeys.Revision seen = keys.current(key);
      @Nullable Object[] results =
          Results.toArray(Calls.callOpaque(call.thread(), transform, valueAndInfo(call, seen)));
      results = Arrays.copyOf(results, 3);
      Object value = results[0];
      if (value == null) {
        return valueAndInfo(call, null);
      }
      StoredKeys.Payload payload =
          new StoredKeys.Payload(
              DataStoreRules.value(call, value, keys.ordered),
              DataStoreRules.userIds(call, results[1]),
              DataStoreRules.metadata(call, results[2]));
      network().travel(request);
      if (Objects.equals(seen, keys.current(key))) {
        return valueAndInfo(call, write(request, payload));
      }
    }
  }

  private Object remove(Call call) {
    DataStoreNetwork.Request request = request(call);
    network().send(request);
    StoredKeys.Revision old = keys.current(scopePrefix + request.key());
    keys.remove(scopePrefix + request.key());
    network().acknowledge(request);
    return valueAndInfo(call, old);
  }

  private StoredKeys.Revision write(DataStoreNetwork.Request request, StoredKeys.Payload payload) {
    StoredKeys.Revision written = keys.write(scopePrefix + request.key(), payload);
    network().acknowledge(request);
    return written;
  }
}
