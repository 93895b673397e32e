package warden.luau.runtime;

import java.lang.ref.WeakReference;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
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

  /** Decides who pays when the heap is full. */
  public interface Landlord {
    /** Whom allocations are charged to just now. */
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

  private final List<Sample> samples = new ArrayList<>();
  private final SplittableRandom random = new SplittableRandom(1);
  private final long limit;
  private @Nullable Landlord landlord;
  private long untilSample = SAMPLE_BYTES;
  private long interval = SAMPLE_BYTES;
  private long sampledBytes;
  private long collectAbove;
  private int pruneAbove = 256;

  public Heap(long limit) {
    this.limit = limit;
    this.collectAbove = limit;
  }

  public void setLandlord(Landlord landlord) {
    this.landlord = landlord;
  }

  public long limit() {
    return limit;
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

  /** An array to fill and pass to {@link #string(byte[])}, which charges for it. */
  public byte[] bytes(long length) {
    if (length > LuaString.MAX_LENGTH) {
      throw LuaError.outOfMemory();
    }
    reserve(length);
    return new byte[(int) length];
  }

  /** A string that takes over {@code bytes}. */
  public LuaString string(byte[] bytes) {
    if (bytes.length == 1) {
      return LuaString.ofByte(bytes[0]);
    }
    return track(new LuaString(bytes), OBJECT_BYTES + (long) bytes.length);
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
    return track(new LuaBuffer(bytes(length)), OBJECT_BYTES + (long) length);
  }

  public LuaVector vector(float x, float y, float z) {
    // The slot that holds it already pays for a number's box.
    return track(new LuaVector(x, y, z), 8);
  }

  /** The bytes in use, garbage that is not yet collected included. */
  public long usedBytes() {
    prune();
    return sampledBytes + (interval - untilSample);
  }

  /** The bytes in use by each tenant, as of the last collection. */
  public Map<Object, Long> bytesByTenant() {
    Map<Object, Long> totals = new HashMap<>();
    for (Sample sample : samples) {
      if (sample.tenant != null && !sample.refersTo(null)) {
        totals.merge(sample.tenant, sample.bytes, Long::sum);
      }
    }
    return totals;
  }

  /** Collects garbage now, which also clears weak tables. */
  public void collect() {
    System.gc();
    prune();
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
    makeRoom(weight);
    samples.add(new Sample(object, weight, landlord == null ? null : landlord.tenant()));
    sampledBytes += weight;
    if (samples.size() > pruneAbove) {
      prune();
    }
  }

  private void makeRoom(long bytes) {
    if (sampledBytes + bytes <= collectAbove) {
      return;
    }
    if (bytes > limit) {
      throw LuaError.outOfMemory();
    }
    prune();
    if (sampledBytes + bytes <= collectAbove) {
      return;
    }
    collect();
    while (sampledBytes + bytes > limit) {
      if (landlord == null || !landlord.evict(bytes)) {
        // A little slack, so that the error can be handled and the memory let go.
        collectAbove = Math.max(limit, Math.min(sampledBytes, limit + limit / 8) + limit / 64);
        throw LuaError.outOfMemory();
      }
      collect();
    }
    // Near the limit, collecting at the limit itself would leave no time for anything else.
    collectAbove = Math.max(limit, sampledBytes + bytes + limit / 8);
  }

  private void prune() {
    samples.removeIf(sample -> sample.refersTo(null));
    sampledBytes = 0;
    for (Sample sample : samples) {
      sampledBytes += sample.bytes;
    }
    pruneAbove = Math.max(256, samples.size() * 2);
    if (sampledBytes < limit / 2) {
      collectAbove = limit;
    }
  }
}
