package warden.luau.runtime;

import java.lang.ref.WeakReference;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Estimates the memory that one VM holds, and keeps it under a limit.
 *
 * <p>Allocation sites report what they allocate. About one object in each {@value #SAMPLE_BYTES}
 * bytes is watched through a weak reference and stands for that many bytes, so the estimate costs
 * next to nothing and sees data wherever it is held.
 */
public final class Heap {
  /** The price of one place for a value: a reference, and the boxed number that it may hold. */
  public static final int SLOT_BYTES = 20;

  /** The price of a small object. */
  public static final int OBJECT_BYTES = 48;

  private static final int SAMPLE_BYTES = 32 * 1024;

  private static final long FEWEST_BYTES_BETWEEN_WEAK_COLLECTIONS = 256L << 20;
  private static final long MOST_BYTES_BETWEEN_WEAK_COLLECTIONS = 8L << 30;

  /** Decides who pays when the heap is full. */
  public interface Landlord {
    /** Whom allocations are charged to just now; null for the host itself. */
    @Nullable Object tenant();

    /**
     * Called when {@code wanted} more bytes do not fit, even after a collection.
     *
     * @return true if it let go of something, so that another collection may help; false to fail
     *     the allocation
     */
    boolean evict(long wanted);
  }

  private static final class Sample extends WeakReference<Object> {
    final long bytes;
    final @Nullable Object tenant;

    Sample(Object object, long bytes, @Nullable Object tenant) {
      super(object);
      this.bytes = bytes;
      this.tenant = tenant;
    }
  }

  /** Guarded by itself, since the pool prunes it from other threads. */
  private final List<Sample> samples = new ArrayList<>();

  /** The arrays from {@link #bytes} that are charged already. */
  @SuppressWarnings("ArrayAsKeyOfSetOrMap") // Identity is what is wanted.
  private final Set<byte[]> prepaid = Collections.newSetFromMap(new WeakHashMap<>());

  private final SplittableRandom random = new SplittableRandom(1);
  private final long limit;
  private final HeapPool pool;
  private @Nullable Landlord landlord;
  private long untilSample = SAMPLE_BYTES;
  private long interval = SAMPLE_BYTES;
  private volatile long sampledBytes;
  private int pruneAbove = 256;

  /** How far past its allowance the heap may grow before the next collection. */
  private long slack;

  /** Here since it is all that a table knows of its VM. */
  ConstantGlobal.Watch globalWatch = new ConstantGlobal.Watch();

  /** What the layouts of tables that start empty and gain named fields grow from. */
  KeyLayout rootLayout = KeyLayout.root();

  private Runnable beforeCollection = () -> {};
  private boolean weakTableInUse;
  private long bytesSinceCollection;
  private long bytesBetweenWeakCollections = FEWEST_BYTES_BETWEEN_WEAK_COLLECTIONS;

  /** A heap that has the JVM to itself. */
  public Heap(long limit) {
    this(limit, HeapPool.ofJvm());
  }

  /** A heap that shares {@code pool} with others, until it is closed. */
  public Heap(long limit, HeapPool pool) {
    this.limit = limit;
    this.pool = pool;
    pool.add(this);
  }

  public void setLandlord(Landlord landlord) {
    this.landlord = landlord;
  }

  /** Gives its share of the pool back. */
  public void close() {
    pool.remove(this);
  }

  /** Charges {@code bytes} for as long as {@code object} lives. */
  public <T> T track(T object, long bytes) {
    untilSample -= bytes;
    if (untilSample < 0) {
      sample(object, bytes);
    }
    return object;
  }

  /** Fails if {@code bytes} will not fit. Call it before an allocation that a script sizes. */
  public void reserve(long bytes) {
    if (bytes >= SAMPLE_BYTES) {
      makeRoom(bytes);
    }
  }

  /**
   * An array to fill and pass to {@link #string(byte[])}. A large one is charged at once, since its
   * thread can be paused while it fills it.
   */
  public byte[] bytes(long length) {
    if (length > LuaString.MAX_LENGTH) {
      throw LuaError.outOfMemory();
    }
    reserve(length);
    byte[] bytes = new byte[(int) length];
    if (length >= SAMPLE_BYTES) {
      prepaid.add(track(bytes, length));
    }
    return bytes;
  }

  /** A string that takes over {@code bytes}. */
  public LuaString string(byte[] bytes) {
    if (bytes.length == 1) {
      return LuaString.ofByte(bytes[0]);
    }
    return track(new LuaString(bytes), priceOfHolder(bytes));
  }

  /** A copy of {@code source[from..to)}. */
  public LuaString string(byte[] source, int from, int to) {
    if (to - from == 1) {
      return LuaString.ofByte(source[from]);
    }
    reserve(to - from);
    return string(Arrays.copyOfRange(source, from, to));
  }

  /** From a Java string with one char for each byte. */
  public LuaString string(String latin1) {
    return string(latin1.getBytes(StandardCharsets.ISO_8859_1));
  }

  public LuaBuffer buffer(int length) {
    byte[] bytes = bytes(length);
    return track(new LuaBuffer(bytes), priceOfHolder(bytes));
  }

  /** The bytes in use, garbage that is not yet collected included. */
  public long usedBytes() {
    prune();
    return sampledBytes + (interval - untilSample);
  }

  /** The bytes in use by each tenant, as of the last collection. */
  public Map<Object, Long> bytesByTenant() {
    Map<Object, Long> totals = new HashMap<>();
    synchronized (samples) {
      for (Sample sample : samples) {
        if (sample.tenant != null && !sample.refersTo(null)) {
          totals.merge(sample.tenant, sample.bytes, Long::sum);
        }
      }
    }
    return totals;
  }

  /** Collects garbage now, which also clears weak tables. */
  public void collect() {
    beforeCollection.run();
    System.gc();
    pool.prune();
    bytesSinceCollection = 0;
    weakTableInUse = false;
  }

  void beforeCollection(Runnable action) {
    beforeCollection = action;
  }

  void noteWeakRead() {
    weakTableInUse = true;
  }

  long sampledBytes() {
    return sampledBytes;
  }

  /** Forgets the samples that have been collected. */
  void prune() {
    synchronized (samples) {
      long before = sampledBytes;
      long after = 0;
      samples.removeIf(sample -> sample.refersTo(null));
      for (Sample sample : samples) {
        after += sample.bytes;
      }
      sampledBytes = after;
      pool.charge(after - before);
      pruneAbove = Math.max(256, samples.size() * 2);
    }
  }

  private long priceOfHolder(byte[] bytes) {
    boolean paid = bytes.length >= SAMPLE_BYTES && prepaid.remove(bytes);
    return OBJECT_BYTES + (paid ? 0L : bytes.length);
  }

  private void sample(Object object, long bytes) {
    long weight = Math.max(bytes, SAMPLE_BYTES);
    if (bytes >= SAMPLE_BYTES) {
      untilSample += bytes;
    } else {
      // A fixed interval could fall in step with a loop, and see only one of its allocations.
      interval = random.nextLong(SAMPLE_BYTES / 2, SAMPLE_BYTES * 3L / 2);
      untilSample = Math.max(0, untilSample + interval);
    }
    collectForWeakTables(weight);
    makeRoom(weight);
    Sample sample = new Sample(object, weight, landlord == null ? null : landlord.tenant());
    synchronized (samples) {
      samples.add(sample);
      sampledBytes = sampledBytes + weight;
      pool.charge(weight);
      if (samples.size() > pruneAbove) {
        prune();
      }
    }
  }

  /**
   * A script may allocate until a weak entry goes. The JVM alone might never take it, since it does
   * not look at old objects while it has room.
   */
  private void collectForWeakTables(long allocated) {
    bytesSinceCollection += allocated;
    if (weakTableInUse && bytesSinceCollection > bytesBetweenWeakCollections) {
      bytesBetweenWeakCollections =
          Math.min(2 * bytesBetweenWeakCollections, MOST_BYTES_BETWEEN_WEAK_COLLECTIONS);
      collect();
    }
  }

  private long allowance() {
    return Math.min(limit, pool.allowanceOf(sampledBytes));
  }

  /** By how much {@code bytes} more would pass the allowance. */
  private long excess(long bytes) {
    return sampledBytes + bytes - allowance();
  }

  private void makeRoom(long bytes) {
    if (excess(bytes) < -allowance() / 2) {
      slack = 0;
    }
    // What the host allocates for itself is counted, but never refused.
    if (excess(bytes) <= slack || (landlord != null && landlord.tenant() == null)) {
      return;
    }
    if (bytes > limit) {
      throw LuaError.outOfMemory();
    }
    pool.prune();
    if (excess(bytes) <= slack) {
      return;
    }
    collect();
    while (excess(bytes) > 0) {
      if (landlord == null || !landlord.evict(bytes)) {
        // Enough to handle the error, or for another job to clear what fills the heap.
        slack = Math.clamp(excess(0), -allowance(), allowance() / 4) + allowance() / 64;
        slack = Math.max(0, slack);
        throw LuaError.outOfMemory();
      }
      collect();
    }
    // Near the limit, collecting at the limit itself would leave no time for anything else.
    slack = Math.max(0, excess(bytes) + allowance() / 8);
  }
}
