package warden.roblox.classes;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import warden.luau.runtime.Builtin;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.Results;
import warden.roblox.instances.Emulation;
import warden.roblox.instances.Instance;
import warden.roblox.scheduler.Tasks;

/**
 * {@code Debris}. Each item waits on a thread of the job that added it, and so ends with that job.
 */
final class Debris {
  private static final int MOST_ITEMS = 1000;
  private static final double USUAL_LIFETIME = 10;

  private final Tasks tasks;

  /** Oldest first. */
  private final Map<LuaThread, Instance> items = new LinkedHashMap<>();

  private Debris(Tasks tasks) {
    this.tasks = tasks;
  }

  static void define(Emulation service) {
    Debris debris = new Debris(service.world().tasks());
    service
        .method("AddItem", (_, call) -> debris.add(call))
        .setter(
            "MaxItems",
            (self, _) -> {
              throw self.world().error("Debris.MaxItems is restricted, and cannot be set");
            });
  }

  private Object add(Call call) {
    double lifetime = call.number(3, USUAL_LIFETIME);
    if (call.get(2) == null) {
      return Results.NONE;
    }
    Instance item = Instance.argument(call, 2, Instance.TYPE);
    LuaThread timer =
        tasks.newThread(new Builtin("Debris", _ -> destroy(item)), tasks.ownerOf(call.thread()));
    tasks.delay(call.thread(), timer, lifetime, Results.NONE);
    tasks.onDeath(timer, () -> items.remove(timer));
    items.put(timer, item);
    if (items.size() > MOST_ITEMS) {
      LuaThread oldest = items.keySet().iterator().next();
      Instance evicted = Objects.requireNonNull(items.remove(oldest));
      if (oldest.status() == LuaThread.Status.SUSPENDED) {
        oldest.close();
      }
      destroy(evicted);
    }
    return Results.NONE;
  }

  private static Object destroy(Instance item) {
    item.destroyUnlessLocked();
    return Results.NONE;
  }
}
