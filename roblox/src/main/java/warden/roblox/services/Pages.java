package warden.roblox.services;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.Results;
import warden.roblox.binding.Tables;
import warden.roblox.instances.Emulation;
import warden.roblox.instances.Instance;
import warden.roblox.instances.World;

/** A data store's listing as it was when it was asked for, a page at a time. */
final class Pages<T> {
  private static final int USUAL_SIZE = 50;
  private static final int ITEM_BYTES = 120;

  private final World world;
  private final String store;
  private final List<T> items;
  private final int pageSize;
  private final Function<T, Object> toLuau;
  private @Nullable Function<T, String> toCursor;
  private int start;

  /** A {@code pageSize} of 0 leaves the choice to the service. */
  Pages(World world, String store, List<T> items, int pageSize, Function<T, Object> toLuau) {
    this.world = world;
    this.store = store;
    this.items = world.heap().track(items, (long) ITEM_BYTES * items.size());
    this.pageSize = pageSize > 0 ? pageSize : USUAL_SIZE;
    this.toLuau = toLuau;
  }

  static void define(Emulation pages) {
    pages
        .getter("IsFinished", instance -> of(instance).isFinished())
        .getter("Cursor", instance -> of(instance).cursor())
        .method("GetCurrentPage", (instance, _) -> of(instance).currentPage())
        .method("AdvanceToNextPageAsync", (instance, call) -> of(instance).advance(call));
  }

  /** Its instance. {@code cursors} is for a class with a {@code Cursor}. */
  Instance open(String className, @Nullable Function<T, String> cursors) {
    toCursor = cursors;
    Instance instance = world.create(className);
    instance.state(Pages.class, _ -> this);
    return instance;
  }

  private static Pages<?> of(Instance instance) {
    return instance.state(
        Pages.class,
        _ -> {
          throw instance.world().notEmulated("A copy of " + instance.className());
        });
  }

  private int end() {
    return start + Math.min(pageSize, items.size() - start);
  }

  private boolean isFinished() {
    return end() == items.size();
  }

  private LuaString cursor() {
    return toCursor == null || isFinished()
        ? LuaString.EMPTY
        : world.heap().string(toCursor.apply(items.get(end() - 1)));
  }

  private LuaTable currentPage() {
    return Tables.listOf(world.heap(), items.subList(start, end()).stream().map(toLuau).toList());
  }

  private Object advance(Call call) {
    if (isFinished()) {
      throw DataStoreRules.error(call, "No pages to advance to.");
    }
    int next = end();
    DataStoreNetwork.of(world).send(new DataStoreNetwork.Request(call, store, ""));
    start = next;
    return Results.NONE;
  }
}
