package warden.roblox.instances;

import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import warden.roblox.binding.Datatype;

/** A property that is computed from a stored one. */
record Derivation(String name, BiFunction<Instance, Object, Object> read) {
  /** Whether two values of the stored property give it different values. */
  boolean differs(Instance instance, @Nullable Object before, @Nullable Object after) {
    return before == null
        || after == null
        || !Datatype.areSame(read.apply(instance, before), read.apply(instance, after));
  }
}
