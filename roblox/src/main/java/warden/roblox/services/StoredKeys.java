package warden.roblox.services;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.LuaString;
import warden.roblox.instances.World;

/** The contents of one data store, in all its scopes. A key here is {@code scope/key}. */
final class StoredKeys {
  private static final long MILLIS_PER_HOUR = 3_600_000;
  private static final int REVISION_BYTES = 300;

  /** What a write carries, each part as JSON. */
  record Payload(LuaString value, LuaString userIds, LuaString metadata) {}

  /** One version of a key. Without a payload it marks a removal. Times are in milliseconds. */
  record Revision(String version, @Nullable Payload payload, long keyCreated, long written) {}

  final String name;
  final boolean ordered;

  private final World world;

  /** Each key's revisions, oldest first. */
  private final NavigableMap<String, List<Revision>> keys = new TreeMap<>();

  private long writes;
  private long firstWrite;
  private long lastWrite;

  StoredKeys(World world, String name, boolean ordered) {
    this.world = world;
    this.name = name;
    this.ordered = ordered;
  }

  boolean isEmpty() {
    return keys.isEmpty();
  }

  long firstWrite() {
    return firstWrite;
  }

  long lastWrite() {
    return lastWrite;
  }

  /** The keys that begin with {@code prefix}, in order, removed ones included. */
  List<String> keysFrom(String prefix) {
    // Keys have one char for each byte, so none reaches this bound.
    return new ArrayList<>(keys.subMap(prefix, prefix + Character.MAX_VALUE).keySet());
  }

  List<Revision> history(String key) {
    return List.copyOf(keys.getOrDefault(key, List.of()));
  }

  /** Null if the key has no value. */
  @Nullable Revision current(String key) {
    List<Revision> history = keys.get(key);
    return history == null || history.getLast().payload == null ? null : history.getLast();
  }

  /** As in Roblox, a write replaces those of the same UTC hour. Ordered stores keep no versions. */
  Revision write(String key, Payload payload) {
    Revision revision = newRevision(key, payload);
    List<Revision> history = keys.computeIfAbsent(key, _ -> new ArrayList<>(1));
    while (!history.isEmpty() && (ordered || hourOf(history.getLast()) == hourOf(revision))) {
      history.removeLast();
    }
    history.add(revision);
    return revision;
  }

  void remove(String key) {
    if (ordered) {
      keys.remove(key);
    } else if (current(key) != null) {
      Objects.requireNonNull(keys.get(key)).add(newRevision(key, null));
    }
  }

  void removeVersion(String key, String version) {
    keys.computeIfPresent(
        key,
        (_, history) -> {
          history.removeIf(revision -> revision.version.equals(version));
          return history.isEmpty() ? null : history;
        });
  }

  long now() {
    return (long) (world.scheduler().clock().unixSeconds() * 1000);
  }

  private Revision newRevision(String key, @Nullable Payload payload) {
    lastWrite = now();
    firstWrite = writes == 0 ? lastWrite : firstWrite;
    Revision old = current(key);
    String version = HexFormat.of().withUpperCase().toHexDigits(++writes);
    return world
        .heap()
        .track(
            new Revision(version, payload, old == null ? lastWrite : old.keyCreated, lastWrite),
            REVISION_BYTES);
  }

  private static long hourOf(Revision revision) {
    return revision.written / MILLIS_PER_HOUR;
  }
}
