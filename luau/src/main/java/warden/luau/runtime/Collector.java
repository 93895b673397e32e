package warden.luau.runtime;

/**
 * Runs one heap's full collections, and decides on those that are for a script's sake alone. Each
 * takes 10 ms or more, and stops every other VM too.
 */
public final class Collector {
  private static final long FEWEST_BYTES_WORTH_COLLECTING = 1 << 20;
  private static final long FEWEST_BYTES_BETWEEN_WEAK_COLLECTIONS = 256L << 20;
  private static final long MOST_BYTES_BETWEEN_WEAK_COLLECTIONS = 8L << 30;

  private final Heap heap;
  private final HeapPool pool;
  private Runnable before = () -> {};
  private boolean owed;
  private boolean hasWeakReferences;
  private boolean weakTableInUse;
  private long bytesSinceCollection;
  private long bytesBetweenWeakCollections = FEWEST_BYTES_BETWEEN_WEAK_COLLECTIONS;

  Collector(Heap heap, HeapPool pool) {
    this.heap = heap;
    this.pool = pool;
  }

  /** Collects for a script. A small heap waits until the script could tell the difference. */
  public void request() {
    if (hasWeakReferences || heap.sampledBytes() >= FEWEST_BYTES_WORTH_COLLECTING) {
      collect();
    } else {
      owed = true;
    }
  }

  /** From now on, a collection has effects that a script can see. */
  public void noteWeakReference() {
    hasWeakReferences = true;
  }

  void noteWeakRead() {
    weakTableInUse = true;
  }

  /**
   * A script may allocate until a weak entry goes. The JVM alone might never take it, since it does
   * not look at old objects while it has room.
   */
  void noteAllocation(long bytes) {
    bytesSinceCollection += bytes;
    if (weakTableInUse && bytesSinceCollection > bytesBetweenWeakCollections) {
      bytesBetweenWeakCollections =
          Math.min(2 * bytesBetweenWeakCollections, MOST_BYTES_BETWEEN_WEAK_COLLECTIONS);
      collect();
    }
  }

  void beforeEach(Runnable action) {
    before = action;
  }

  void collectIfOwed() {
    if (owed) {
      collect();
    }
  }

  void collect() {
    before.run();
    System.gc();
    pool.prune();
    owed = false;
    bytesSinceCollection = 0;
    weakTableInUse = false;
  }
}
