package warden.roblox.instances;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.SequencedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaString;

/** One instance's children, in the order in which they came, and those who wait for one. */
final class Children {
  /** Up to this many, a search is quicker than keeping an index. */
  private static final int FEW = 12;

  private static final Comparator<Instance> BY_ARRIVAL =
      Comparator.comparingLong(child -> child.arrival);

  private final SequencedSet<Instance> all = new LinkedHashSet<>(2);
  private @Nullable Map<LuaString, SequencedSet<Instance>> byName;
  private @Nullable Map<LuaString, SequencedSet<ChildWait>> waits;
  private long arrivals;

  static Children of(Instance parent) {
    if (parent.children == null) {
      parent.children = parent.world().heap().track(new Children(), 3L * Heap.OBJECT_BYTES);
    }
    return parent.children;
  }

  List<Instance> snapshot() {
    return new ArrayList<>(all);
  }

  Iterable<Instance> oldestFirst() {
    return all;
  }

  Iterable<Instance> newestFirst() {
    return all.reversed();
  }

  @Nullable Instance find(LuaString name) {
    if (byName == null && all.size() <= FEW) {
      for (Instance child : all) {
        if (child.name.equals(name)) {
          return child;
        }
      }
      return null;
    }
    if (byName == null) {
      byName = new HashMap<>();
      all.forEach(this::index);
    }
    SequencedSet<Instance> named = byName.get(name);
    return named == null ? null : named.getFirst();
  }

  void add(Instance child) {
    child.arrival = arrivals++;
    all.add(child);
    index(child);
  }

  void remove(Instance child) {
    all.remove(child);
    forget(byName, child.name, child);
  }

  void renamed(Instance child, LuaString oldName) {
    forget(byName, oldName, child);
    index(child);
    announce(child);
  }

  void addWait(LuaString name, ChildWait wait) {
    waits = waits == null ? new HashMap<>() : waits;
    waits.computeIfAbsent(name, _ -> new LinkedHashSet<>()).add(wait);
  }

  void removeWait(LuaString name, ChildWait wait) {
    forget(waits, name, wait);
  }

  /** Wakes those who wait for a child of this name. */
  void announce(Instance child) {
    SequencedSet<ChildWait> waiting = waits == null ? null : waits.remove(child.name);
    if (waiting != null) {
      waiting.forEach(wait -> wait.found(child));
    }
  }

  private void index(Instance child) {
    if (byName != null) {
      byName.computeIfAbsent(child.name, _ -> new TreeSet<>(BY_ARRIVAL)).add(child);
    }
  }

  private static <T> void forget(
      @Nullable Map<LuaString, SequencedSet<T>> sets, LuaString name, T member) {
    SequencedSet<T> set = sets == null ? null : sets.get(name);
    if (sets != null && set != null && set.remove(member) && set.isEmpty()) {
      sets.remove(name);
    }
  }
}
