package warden.roblox.instances;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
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
    if (parent != null && isWithin(parent, instance)) {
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
    relink(instance, parent, true);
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

  /** Each step can be repeated, so a second call finishes what an error has cut short. */
  static void destroy(Instance root) {
    Deque<Instance> pending = new ArrayDeque<>();
    for (Instance at = root; at != null; at = pending.pollFirst()) {
      boolean rescued = !at.equals(root) && (at.parent == null || !at.parent.destroyed);
      if (rescued) {
        continue;
      }
      if (!at.destroyed) {
        at.destroyed = true;
        at.fire("Destroying");
      }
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

  /** {@code deep} is false within a tree being destroyed, whose descendants have been told. */
  private static void relink(Instance instance, @Nullable Instance parent, boolean deep) {
    Instance old = instance.parent;
    if (deep && !instance.moving && !announceRemoval(instance, parent)) {
      return;
    }
    Set<Instance> left = Audience.lookoutsFrom(instance.lookout);
    Set<Instance> joined = Audience.lookoutsFrom(parent);
    boolean wasInGame = instance.isInGame();
    Children siblings = parent == null ? null : Children.of(parent);
    if (old != null) {
      Children.of(old).remove(instance);
    }
    instance.parent = parent;
    if (siblings != null) {
      siblings.add(instance);
    }
    boolean heardBelow = deep && (instance.ancestryHeard || !left.equals(joined));
    List<Instance> moved = heardBelow ? instance.withDescendants() : List.of(instance);
    Audience.onMove(moved);

    if (wasInGame != instance.isInGame()) {
      instance.world().tags.announce(moved);
    }
    if (old != null) {
      old.fire("ChildRemoved", instance);
    }
    if (parent != null && siblings != null) {
      parent.fire("ChildAdded", instance);
      siblings.announce(instance);
    }
    for (Instance ancestor : listening(joined, left, Audience.ADDED)) {
      moved.forEach(each -> ancestor.fire(Audience.ADDED, each));
    }
    for (Instance each : moved) {
      each.fire(Audience.ANCESTRY, instance, parent);
    }
    instance.changed("Parent");
  }

  /** Says whether the move can go on after what the handlers did. */
  private static boolean announceRemoval(Instance instance, @Nullable Instance parent) {
    Instance old = instance.parent;
    List<Instance> ancestors =
        listening(Audience.lookoutsFrom(old), Audience.lookoutsFrom(parent), Audience.REMOVING);
    if (ancestors.isEmpty()) {
      return true;
    }
    List<Instance> leaving = instance.withDescendants();
    instance.moving = true;
    try {
      for (Instance ancestor : ancestors) {
        leaving.forEach(each -> ancestor.fire(Audience.REMOVING, each));
      }
    } finally {
      instance.moving = false;
    }
    return Objects.equals(instance.parent, old) && (parent == null || !isWithin(parent, instance));
  }

  private static List<Instance> listening(
      Set<Instance> lookouts, Set<Instance> except, String event) {
    List<Instance> found = new ArrayList<>();
    for (Instance lookout : lookouts) {
      if (lookout.signals != null
          && lookout.signals.containsKey(event)
          && !except.contains(lookout)) {
        found.add(lookout);
      }
    }
    return found;
  }

  private static boolean isWithin(Instance instance, Instance ancestor) {
    return ancestor.children != null && instance.isDescendantOf(ancestor);
  }

  private static String nameOf(@Nullable Instance instance) {
    return instance == null ? "NULL" : instance.display();
  }
}
