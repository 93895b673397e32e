package warden.roblox.services;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.Results;
import warden.roblox.binding.Tables;
import warden.roblox.instances.Emulation;
import warden.roblox.instances.Instance;

/** Studio's {@code Selection}, so that an edit of what is selected can be rehearsed. */
final class Selection {
  private Set<Instance> selected = Set.of();

  private Selection() {}

  static void define(Emulation service) {
    Selection selection = new Selection();
    service
        .method("Get", (_, call) -> Tables.listOf(call.heap(), selection.selected))
        .method("Add", (self, call) -> selection.change(self, call, Set::addAll))
        .method(
            "Remove",
            (self, call) ->
                selection.change(self, call, (all, given) -> given.forEach(all::remove)))
        .method("Set", (self, call) -> selection.change(self, call, Selection::replace));
  }

  private Object change(
      Instance service, Call call, BiConsumer<Set<Instance>, List<Instance>> edit) {
    Set<Instance> before = selected;
    Set<Instance> after = new LinkedHashSet<>(before);
    edit.accept(after, instances(call));
    selected = after;
    if (!after.equals(before)) {
      service.fire("SelectionChanged");
    }
    return Results.NONE;
  }

  private static void replace(Set<Instance> all, List<Instance> given) {
    all.clear();
    all.addAll(given);
  }

  private static List<Instance> instances(Call call) {
    LuaTable given = call.table(2);
    List<Instance> instances = new ArrayList<>();
    for (int i = 1; i <= given.length(); i++) {
      if (!(given.get(i) instanceof Instance instance)) {
        throw call.error("Item " + i + " of the selection is not an Instance");
      }
      instances.add(instance);
    }
    return instances;
  }
}
