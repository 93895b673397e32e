package warden.roblox.instances;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Knows who could hear of a move, so that one which nobody hears walks neither up nor down a tree.
 *
 * <p>A lookout is {@code game}, or an instance whose descendant signals have been asked for. Every
 * instance points to the nearest lookout above it. {@code ancestryHeard} is set on an instance
 * whose {@code AncestryChanged} has been asked for, and on all that have been above it since.
 */
final class Audience {
  static final String ADDED = "DescendantAdded";
  static final String REMOVING = "DescendantRemoving";
  static final String ANCESTRY = "AncestryChanged";

  private Audience() {}

  static void onSignal(Instance instance, String event) {
    if (event.equals(ANCESTRY)) {
      markAncestryHeard(instance);
    } else if (!instance.isLookout && (event.equals(ADDED) || event.equals(REMOVING))) {
      instance.isLookout = true;
      findLookouts(instance.descendants());
    }
  }

  /**
   * {@code moved} is an instance with a new parent, then its descendants if their lookouts change.
   */
  static void onMove(List<Instance> moved) {
    findLookouts(moved);
    if (moved.getFirst().ancestryHeard) {
      markAncestryHeard(moved.getFirst().parent);
    }
  }

  /** The lookouts among an instance and its ancestors, lowest first. */
  static Set<Instance> lookoutsFrom(@Nullable Instance lowest) {
    Instance nearest = nearestFrom(lowest);
    if (nearest == null || nearest.lookout == null) {
      return nearest == null ? Set.of() : Set.of(nearest);
    }
    Set<Instance> lookouts = new LinkedHashSet<>();
    for (Instance at = nearest; at != null; at = at.lookout) {
      lookouts.add(at);
    }
    return lookouts;
  }

  static boolean isInGame(Instance instance) {
    Instance highest = instance.lookout;
    while (highest != null && highest.lookout != null) {
      highest = highest.lookout;
    }
    return highest != null && instance.world().isGame(highest);
  }

  private static void findLookouts(List<Instance> parentsFirst) {
    for (Instance each : parentsFirst) {
      each.lookout = nearestFrom(each.parent);
    }
  }

  private static @Nullable Instance nearestFrom(@Nullable Instance lowest) {
    return lowest == null || lowest.isLookout ? lowest : lowest.lookout;
  }

  private static void markAncestryHeard(@Nullable Instance lowest) {
    for (Instance at = lowest; at != null && !at.ancestryHeard; at = at.parent) {
      at.ancestryHeard = true;
    }
  }
}
