package warden.roblox.instances;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.LuaError;
import warden.roblox.signals.Signal;

/**
 * Moves and destroys instances. With immediate signals a handler runs in the middle of either, so
 * each works from snapshots, and the tree is whole whenever a signal fires.
 */
final class Hierarchy {
  private Hierarchy() {}

  static List<Instance> descendants(Instance root) {
    List<Instance> found = new ArrayList<>();
    Deque<Instance> pending = new ArrayDeque<>();
    for (Instance at = root; at != null; at = pending.pollFirst()) {
      if (!at.equals(root)) {
        found.add(at);
      }
      if (at.children != null) {
        at.children.newestFirst().forEach(pending::addFirst);
      }
    }
    return found;
  }

  static void move(Instance instance, @Nullable Instance parent) {
    if (Objects.equals(parent, instance.parent) && !(instance.destroyed && parent != null)) {
      return;
    }
    World world = instance.world();
    if (instance.parentLocked) {
      throw locked(instance, parent);
    }
    if (instance.equals(parent)) {
      throw world.error("Attempt to set " + instance.fullName() + " as its own parent");
    }
    if (parent != null && instance.children != null && parent.isDescendantOf(instance)) {
      throw world.error(
          "Attempt to set parent of "
              + instance.fullName()
              + " to "
              + parent.fullName()
              + " would result in circular reference");
    }
    if (instance.moving) {
      throw world.error(
          "Something unexpectedly tried to set the parent of "
              + instance.display()
              + " to "
              + nameOf(parent)
              + " while trying to set the parent of "
              + instance.display()
              + ". Current parent is "
              + nameOf(instance.parent)
              + ".");
    }
    relink(instance, parent);
  }

  static LuaError locked(Instance instance, @Nullable Instance parent) {
    return instance
        .world()
        .error(
            "The Parent property of "
                + instance.display()
                + " is locked, current parent: "
                + nameOf(instance.parent)
                + ", new parent "
                + nameOf(parent));
  }

  static void destroy(Instance root) {
    Deque<Instance> pending = new ArrayDeque<>();
    for (Instance at = root; at != null; at = pending.pollFirst()) {
      if (at.destroyed) {
        continue;
      }
      at.destroyed = true;
      at.fire("Destroying");
      at.parentLocked = true;
      if (at.parent != null) {
        relink(at, null, at.equals(root));
      }
      if (at.children != null) {
        at.children.newestFirst().forEach(pending::addFirst);
      }
      if (at.signals != null) {
        List.copyOf(at.signals.values()).forEach(Signal::disconnectAll);
      }
    }
  }

  private static void relink(Instance instance, @Nullable Instance parent) {
    relink(instance, parent, true);
  }

  /** {@code deep} is false within a tree being destroyed, whose descendants have been told. */
  private static void relink(Instance instance, @Nullable Instance parent, boolean deep) {
    Instance old = instance.parent;
    List<Instance> moved = new ArrayList<>(List.of(instance));
    if (deep) {
      moved.addAll(descendants(instance));
    }
    Set<Instance> left = ancestry(old);
    Set<Instance> joined = ancestry(parent);
    instance.moving = true;
    try {
      fireAbove(left, joined, "DescendantRemoving", moved);
    } finally {
      instance.moving = false;
    }
    Children siblings = parent == null ? null : Children.of(parent);
    if (instance.parent != null) {
      Children.of(instance.parent).remove(instance);
    }
    instance.parent = parent;
    if (siblings != null) {
      siblings.add(instance);
    }

    Instance game = instance.world().game();
    if (left.contains(game) != joined.contains(game)) {
      instance.world().tags.announce(moved, joined.contains(game));
    }
    if (old != null) {
      old.fire("ChildRemoved", instance);
    }
    if (parent != null && siblings != null) {
      parent.fire("ChildAdded", instance);
      siblings.announce(instance);
    }
    fireAbove(joined, left, "DescendantAdded", moved);
    for (Instance each : moved) {
      each.fire("AncestryChanged", instance, parent);
    }
    instance.changed("Parent");
  }

  private static void fireAbove(
      Set<Instance> ancestors, Set<Instance> except, String event, List<Instance> moved) {
    for (Instance ancestor : ancestors) {
      if (ancestor.signals != null
          && ancestor.signals.containsKey(event)
          && !except.contains(ancestor)) {
        moved.forEach(each -> ancestor.fire(event, each));
      }
    }
  }

  /** An instance and those above it that could have listeners, and the root. */
  private static Set<Instance> ancestry(@Nullable Instance lowest) {
    Set<Instance> chain = new LinkedHashSet<>(4);
    for (Instance at = lowest; at != null; at = at.parent) {
      if (at.signals != null || at.parent == null) {
        chain.add(at);
      }
    }
    return chain;
  }

  private static String nameOf(@Nullable Instance instance) {
    return instance == null ? "NULL" : instance.display();
  }
}
