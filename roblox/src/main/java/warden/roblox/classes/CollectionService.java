package warden.roblox.classes;

import warden.luau.runtime.Call;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.Results;
import warden.roblox.binding.Tables;
import warden.roblox.instances.Emulation;
import warden.roblox.instances.Instance;
import warden.roblox.instances.Tags;
import warden.roblox.instances.World;

/** {@code CollectionService}: instances by their tags. */
final class CollectionService {
  private static final String ADDED = "tagged ";
  private static final String REMOVED = "untagged ";

  private CollectionService() {}

  static void define(Emulation service) {
    World world = service.world();
    Tags tags = world.tags();
    tags.addListener((instance, tag, present) -> announce(world, instance, tag, present));
    service
        .method("GetAllTags", (_, call) -> Tables.listOf(call.heap(), tags.inUse()))
        .method("GetTagged", (_, call) -> Tables.listOf(call.heap(), tags.tagged(tag(call, 2))))
        .method("GetInstanceAddedSignal", (self, call) -> signal(self, ADDED, call))
        .method("GetInstanceRemovedSignal", (self, call) -> signal(self, REMOVED, call))
        .method(
            "GetTags",
            (self, call) ->
                Tables.listOf(call.heap(), tags.of(call.count() < 2 ? self : subject(call))))
        .method("HasTag", (_, call) -> tags.has(subject(call), tag(call, 3)))
        .method(
            "AddTag",
            (_, call) -> {
              tags.add(subject(call), tag(call, 3));
              return Results.NONE;
            })
        .method(
            "RemoveTag",
            (_, call) -> {
              tags.remove(subject(call), tag(call, 3));
              return Results.NONE;
            });
  }

  private static void announce(World world, Instance instance, LuaString tag, boolean present) {
    Instance service = world.service("CollectionService");
    if (world.tags().count(tag) == (present ? 1 : 0)) {
      // These two are deferred whatever the place's SignalBehavior.
      world
          .tasks()
          .events()
          .deferring(() -> service.fire(present ? "TagAdded" : "TagRemoved", tag));
    }
    service.fire((present ? ADDED : REMOVED) + tag.toLatin1(), instance);
  }

  private static Object signal(Instance service, String prefix, Call call) {
    return service.signal(
        prefix + tag(call, 2).toLatin1(),
        prefix.equals(ADDED) ? "InstanceAdded" : "InstanceRemoved");
  }

  private static Instance subject(Call call) {
    requirePresent(call, 2);
    return Instance.argument(call, 2, Instance.TYPE);
  }

  private static LuaString tag(Call call, int n) {
    requirePresent(call, n);
    return call.string(n);
  }

  private static void requirePresent(Call call, int n) {
    if (call.get(n) == null) {
      throw call.error("Argument " + (n - 1) + " missing or nil");
    }
  }
}
