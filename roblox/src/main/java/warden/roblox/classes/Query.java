package warden.roblox.classes;

import java.util.BitSet;
import java.util.List;
import warden.luau.runtime.LuaThread;
import warden.roblox.binding.Tables;
import warden.roblox.instances.Emulation;
import warden.roblox.instances.Instance;

/**
 * One call of {@code QueryDescendants}. It works on sets of places in a snapshot of the tree, so
 * that each part of a selector costs one pass, however the tree is shaped.
 */
final class Query {
  private static final int ROOT = 0;
  private static final int BYTES_PER_INSTANCE = 12;

  private final LuaThread thread;

  /** The root, then its descendants, each after its parent. */
  private final List<Instance> tree;

  private final int[] parents;

  private Query(LuaThread thread, Instance root) {
    this.thread = thread;
    tree = root.withDescendants();
    parents = thread.heap().track(new int[tree.size()], (long) BYTES_PER_INSTANCE * tree.size());
    for (int i = 1; i < parents.length; i++) {
      int parent = i - 1;
      while (!tree.get(parent).equals(tree.get(i).parent())) {
        parent = parents[parent];
      }
      parents[i] = parent;
    }
  }

  static void define(Emulation instances) {
    instances.method(
        "QueryDescendants",
        (self, call) -> {
          List<Selector> alternatives = SelectorParser.parse(call, call.string(2));
          Query query = new Query(call.thread(), self);
          return Tables.listOf(
              call.heap(), query.select(alternatives).stream().mapToObj(query.tree::get).toList());
        });
  }

  private BitSet select(List<Selector> alternatives) {
    BitSet found = new BitSet();
    for (Selector selector : alternatives) {
      BitSet reached = new BitSet();
      reached.set(ROOT);
      for (Selector.Step step : selector.steps()) {
        reached = keepPassing(below(reached, step.direct()), step);
      }
      found.or(reached);
    }
    return found;
  }

  /** The places from which a selector finds something: its steps, taken backwards. */
  private BitSet having(List<Selector> alternatives) {
    BitSet found = new BitSet();
    for (Selector selector : alternatives) {
      BitSet reached = new BitSet();
      reached.set(ROOT, tree.size());
      for (Selector.Step step : selector.steps().reversed()) {
        reached = above(keepPassing(reached, step), step.direct());
      }
      found.or(reached);
    }
    return found;
  }

  private BitSet keepPassing(BitSet places, Selector.Step step) {
    places.clear(ROOT);
    for (Selector.Test test : step.tests()) {
      thread.safePoint();
      switch (test) {
        case Selector.Not not -> places.andNot(select(not.alternatives()));
        case Selector.Has has -> places.and(having(has.alternatives()));
        case Selector.Own own -> {
          for (int i = places.nextSetBit(0); i >= 0; i = places.nextSetBit(i + 1)) {
            thread.safePoint();
            places.set(i, own.passes().test(tree.get(i)));
          }
        }
      }
    }
    return places;
  }

  private BitSet below(BitSet places, boolean direct) {
    BitSet found = new BitSet();
    for (int i = 1; i < parents.length; i++) {
      if (places.get(parents[i]) || (!direct && found.get(parents[i]))) {
        found.set(i);
      }
    }
    return found;
  }

  private BitSet above(BitSet places, boolean direct) {
    BitSet found = new BitSet();
    for (int i = parents.length - 1; i > ROOT; i--) {
      if (places.get(i) || (!direct && found.get(i))) {
        found.set(parents[i]);
      }
    }
    return found;
  }
}
