package warden.roblox.instances;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Heap;
import warden.luau.runtime.Values;
import warden.roblox.reflection.ApiClass;
import warden.roblox.reflection.ApiMember;

/** {@code Clone}. */
final class Cloning {
  private Cloning() {}

  static @Nullable Instance copy(Instance root) {
    if (!isArchivable(root)) {
      return null;
    }
    Map<Instance, Instance> copies = new LinkedHashMap<>();
    copies.put(root, copyOne(root));
    for (Instance original : root.descendants()) {
      Instance parent = copies.get(original.parent);
      if (parent != null && isArchivable(original)) {
        Instance copy = copyOne(original);
        copies.put(original, copy);
        copy.parent = parent;
        Children.of(parent).add(copy);
      }
    }
    for (Instance copy : copies.values()) {
      if (copy.values != null) {
        copy.values.replaceAll(
            (_, value) ->
                value instanceof Instance target ? copies.getOrDefault(target, target) : value);
      }
    }
    return copies.get(root);
  }

  private static boolean isArchivable(Instance instance) {
    return instance.apiClass().making() == ApiClass.Making.CREATABLE
        && Values.isTruthy(instance.get("Archivable"));
  }

  static Instance copyOne(Instance original) {
    World world = original.world();
    Instance copy = world.allocate(original.apiClass());
    copy.name = original.name;
    copy.origin = original.origin;
    if (original.values != null) {
      copy.values =
          world
              .heap()
              .track(
                  new HashMap<>(original.values),
                  (long) Heap.OBJECT_BYTES * (2 + original.values.size()));
      copy.values.keySet().removeIf(member -> member.api.kind() == ApiMember.Kind.CALLBACK);
    }
    copy.attributes = original.attributes == null ? null : original.attributes.copy();
    if (original.tags != null) {
      original.tags.keySet().forEach(tag -> world.tags.add(copy, tag));
    }
    return copy;
  }
}
