package warden.roblox.instances;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.Results;
import warden.luau.runtime.Values;
import warden.roblox.binding.Tables;

/** The methods that search and change the tree. */
final class TreeMembers {
  private TreeMembers() {}

  static void define(Emulation instances) {
    instances
        .method(
            "GetChildren getChildren children",
            (self, call) -> Tables.listOf(call.heap(), self.children()))
        .method("GetDescendants", (self, call) -> Tables.listOf(call.heap(), self.descendants()))
        .method("GetFullName", (self, call) -> call.heap().string(self.fullName()))
        .method("FindFirstChild", TreeMembers::findFirstChild)
        .method(
            "FindFirstDescendant",
            (_, call) -> {
              throw call.error("FindFirstDescendant is not enabled");
            })
        .method("FindFirstChildOfClass", (self, call) -> search(self, false, ofClass(call)))
        .method(
            "FindFirstChildWhichIsA",
            (self, call) -> search(self, Values.isTruthy(call.get(3)), whichIsA(call)))
        .method("FindFirstAncestor", (self, call) -> firstAbove(self, named(call)))
        .method("FindFirstAncestorOfClass", (self, call) -> firstAbove(self, ofClass(call)))
        .method("FindFirstAncestorWhichIsA", (self, call) -> firstAbove(self, whichIsA(call)))
        .method(
            "IsAncestorOf",
            (self, call) ->
                call.get(2) != null
                    && Instance.argument(call, 2, Instance.TYPE).isDescendantOf(self))
        .method(
            "IsDescendantOf",
            (self, call) ->
                self.isDescendantOf(
                    call.get(2) == null ? null : Instance.argument(call, 2, Instance.TYPE)))
        .method("WaitForChild", ChildWait::waitForChild)
        .method("Destroy", (self, _) -> destroy(self))
        .method("ClearAllChildren", (self, _) -> clear(self))
        .method("Remove", (self, _) -> remove(self));
  }

  /** A method's first argument, which is a name. */
  static LuaString name(Call call) {
    if (call.get(2) == null) {
      throw call.error("Argument 1 missing or nil");
    }
    return call.string(2);
  }

  static @Nullable Instance firstAbove(Instance instance, Predicate<Instance> wanted) {
    Instance above = instance.parent;
    while (above != null && !wanted.test(above)) {
      above = above.parent;
    }
    return above;
  }

  private static @Nullable Object findFirstChild(Instance parent, Call call) {
    return Values.isTruthy(call.get(3))
        ? search(parent, true, named(call))
        : parent.findChild(name(call));
  }

  /** The first child that is wanted; failing that, if {@code deep}, the same within each child. */
  private static @Nullable Instance search(
      Instance root, boolean deep, Predicate<Instance> wanted) {
    Deque<Instance> pending = new ArrayDeque<>();
    for (Instance parent = root; parent != null; parent = deep ? pending.pollFirst() : null) {
      if (parent.children != null) {
        for (Instance child : parent.children.oldestFirst()) {
          if (wanted.test(child)) {
            return child;
          }
        }
        if (deep) {
          parent.children.newestFirst().forEach(pending::addFirst);
        }
      }
    }
    return null;
  }

  private static Predicate<Instance> named(Call call) {
    LuaString name = name(call);
    return instance -> instance.name.equals(name);
  }

  private static Predicate<Instance> ofClass(Call call) {
    String className = name(call).toLatin1();
    return instance -> instance.className().equals(className);
  }

  private static Predicate<Instance> whichIsA(Call call) {
    String className = name(call).toLatin1();
    return instance -> instance.isA(className);
  }

  private static Object destroy(Instance instance) {
    if (instance.parentLocked && !instance.destroyed) {
      throw Hierarchy.locked(instance, null);
    }
    instance.destroy();
    return Results.NONE;
  }

  private static Object clear(Instance parent) {
    parent.children().forEach(Instance::destroyUnlessLocked);
    return Results.NONE;
  }

  private static Object remove(Instance instance) {
    List<Instance> descendants = instance.descendants();
    instance.setParent(null);
    descendants.reversed().forEach(each -> each.setParent(null));
    return Results.NONE;
  }
}
