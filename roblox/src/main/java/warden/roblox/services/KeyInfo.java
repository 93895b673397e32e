package warden.roblox.services;

import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.Results;
import warden.roblox.instances.Emulation;
import warden.roblox.instances.Instance;
import warden.roblox.instances.World;

/** {@code DataStoreKeyInfo}, and the options that carry metadata to a write. */
final class KeyInfo {
  private LuaString userIds = DataStoreRules.NOTHING;
  private LuaString metadata = DataStoreRules.NOTHING;

  private KeyInfo() {}

  static void define(Emulation infos) {
    infos
        .method("GetUserIds", (info, call) -> read(info, call, of(info).userIds))
        .method("GetMetadata", (info, call) -> read(info, call, of(info).metadata));
  }

  static void defineOptions(Emulation options) {
    options
        .method("GetMetadata", (option, call) -> read(option, call, of(option).metadata))
        .method(
            "SetMetadata",
            (option, call) -> {
              of(option).metadata = DataStoreRules.metadata(call, call.table(2));
              return Results.NONE;
            });
  }

  static Instance create(World world, StoredKeys.Revision revision, StoredKeys.Payload payload) {
    Instance info = world.create("DataStoreKeyInfo");
    info.store("CreatedTime", (double) revision.keyCreated());
    info.store("UpdatedTime", (double) revision.written());
    info.store("Version", world.heap().string(revision.version()));
    of(info).userIds = payload.userIds();
    of(info).metadata = payload.metadata();
    return info;
  }

  /** The metadata of an optional argument of the named class. */
  static LuaString metadataArgument(Call call, int n, String className) {
    return call.get(n) == null
        ? DataStoreRules.NOTHING
        : of(Instance.argument(call, n, className)).metadata;
  }

  private static @Nullable Object read(Instance holder, Call call, LuaString json) {
    return JsonReader.read(holder.world(), call.thread(), json);
  }

  private static KeyInfo of(Instance holder) {
    return holder.state(KeyInfo.class, _ -> new KeyInfo());
  }
}
