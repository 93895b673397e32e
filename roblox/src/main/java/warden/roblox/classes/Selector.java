package warden.roblox.classes;

import java.util.List;
import java.util.function.Predicate;
import warden.roblox.instances.Instance;

/** One of the alternatives in a query: steps down the tree, each with the tests to pass there. */
record Selector(List<Step> steps) {
  /** {@code direct} is true for {@code >}, and false for {@code >>}. */
  record Step(boolean direct, List<Test> tests) {}

  sealed interface Test {}

  /** A test that looks at the instance alone. */
  record Own(Predicate<Instance> passes) implements Test {}

  record Not(List<Selector> alternatives) implements Test {}

  record Has(List<Selector> alternatives) implements Test {}
}
