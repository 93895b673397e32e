package warden.luau.runtime;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The memory that several heaps share, so that together they cannot exhaust the JVM. Thread-safe.
 *
 * <p>A heap may grow only while it holds less than a multiple of what is still free. So the largest
 * heaps are stopped first, and there is always room left for the small ones.
 */
public final class HeapPool {
  /** Heaps are estimates, may overshoot, and are not all that the JVM holds. */
  private static final double SHARE_OF_JVM = 0.55;

  private static final int HELD_PER_FREE_BYTE = 4;

  private final long capacity;
  private final AtomicLong used = new AtomicLong();
  private final Set<Heap> heaps = ConcurrentHashMap.newKeySet();

  public HeapPool(long capacity) {
    this.capacity = capacity;
  }

  /** A pool of as much as this JVM can spare. */
  public static HeapPool ofJvm() {
    return new HeapPool((long) (Runtime.getRuntime().maxMemory() * SHARE_OF_JVM));
  }

  /** The most that a heap which holds {@code held} may hold, given the others. */
  long allowanceOf(long held) {
    long leftByOthers = Math.max(0, capacity - (used.get() - held));
    return leftByOthers / (HELD_PER_FREE_BYTE + 1) * HELD_PER_FREE_BYTE;
  }

  void add(Heap heap) {
    heaps.add(heap);
  }

  void remove(Heap heap) {
    if (heaps.remove(heap)) {
      charge(-heap.sampledBytes());
    }
  }

  void charge(long bytes) {
    used.addAndGet(bytes);
  }

  void prune() {
    for (Heap heap : heaps) {
      heap.prune();
    }
  }
}
