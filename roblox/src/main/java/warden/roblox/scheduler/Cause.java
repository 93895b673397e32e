package warden.roblox.scheduler;

import org.jspecify.annotations.Nullable;

/**
 * The chain of deferrals that led to a resumption, within one resumption cycle. Roblox bounds it,
 * so that a cycle ends.
 *
 * @param event the signal that deferred it, or null for {@code task.defer}
 */
record Cause(@Nullable Cause earlier, @Nullable Object event, int depth) {
  static final int MAX_DEPTH = 80;
  static final int MAX_EVENT_REENTRANCY = 10;

  /** The chain with one more link, or null if that would be too many. */
  static @Nullable Cause extend(@Nullable Cause chain, @Nullable Object event) {
    int depth = chain == null ? 1 : chain.depth + 1;
    int repeats = 0;
    for (Cause link = chain; event != null && link != null; link = link.earlier) {
      repeats += event.equals(link.event) ? 1 : 0;
    }
    return depth > MAX_DEPTH || repeats >= MAX_EVENT_REENTRANCY
        ? null
        : new Cause(chain, event, depth);
  }
}
