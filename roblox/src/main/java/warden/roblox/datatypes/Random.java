package warden.roblox.datatypes;

import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Call;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.LuaVector;
import warden.luau.runtime.Results;
import warden.roblox.binding.Datatype;
import warden.roblox.binding.Library;
import warden.roblox.binding.Members;

/**
 * A generator of pseudorandom numbers: PCG32 (XSH RR), on the stream that {@code math.random} uses.
 *
 * <p>Roblox does not document its sequence. {@code NextNumber} and {@code NextInteger} agree with
 * values that a third party reports from Roblox for the same seeds. {@code NextUnitVector} and
 * {@code Shuffle} are uniform and repeatable, but are not known to give what Roblox gives.
 */
public final class Random extends Datatype {
  private static final long MULTIPLIER = 6364136223846793005L;
  private static final long INCREMENT = 105;
  private static final long LOW_HALF = 0xFFFFFFFFL;

  private static final LuaTable METATABLE =
      new Members<>(Random.class, "Random")
          .method("NextNumber", Random::nextNumber)
          .method(
              "NextInteger",
              (random, call) ->
                  (double) random.between((long) call.number(2), (long) call.number(3)))
          .method("NextUnitVector", (random, call) -> random.nextUnitVector())
          .method("Shuffle", Random::shuffle)
          .method("Clone", (random, call) -> new Random(random.state))
          .metatable();

  private long state;

  private Random(long state) {
    super(METATABLE);
    this.state = state;
  }

  static LuaTable library(Heap heap) {
    return new Library(heap).function("new", Random::create).build();
  }

  @Override
  public String typeName() {
    return "Random";
  }

  @Override
  public String display() {
    return "Random";
  }

  @Override
  public String toLuau() {
    return "Random.new()";
  }

  @Override
  public boolean sameAs(@Nullable Object other) {
    return equals(other);
  }

  /** The seed loses its fraction toward zero, as is reported of Roblox, whose manual says down. */
  private static Random create(Call call) {
    long seed =
        call.get(1) == null ? ThreadLocalRandom.current().nextLong() : (long) call.number(1);
    return new Random((seed + INCREMENT) * MULTIPLIER + INCREMENT);
  }

  /** 32 random bits. */
  private long nextBits() {
    int bits = Integer.rotateRight((int) ((state ^ (state >>> 18)) >>> 27), (int) (state >>> 59));
    state = state * MULTIPLIER + INCREMENT;
    return Integer.toUnsignedLong(bits);
  }

  private double nextFraction() {
    long low = nextBits();
    return nextBits() * 0x1p-32 + low * 0x1p-64;
  }

  private double nextNumber(Call call) {
    if (call.count() == 2) {
      throw call.error("Random:NextNumber requires 0 or 2 arguments");
    }
    if (call.count() == 1) {
      return nextFraction();
    }
    double min = call.number(2);
    double max = call.number(3);
    return min + (max - min) * nextFraction();
  }

  /** Both ends are included, and may come in either order. */
  private long between(long one, long other) {
    long first = Math.min(one, other);
    long choices = Math.max(one, other) - first + 1;
    long low = nextBits();
    if (choices > 0 && choices < LOW_HALF) {
      return first + ((choices * low) >>> 32);
    }
    long high = nextBits();
    if (choices == 0) {
      return (high << 32) | low;
    }
    // The top half of a 128-bit product, less the carry from the two low halves.
    return first
        + (choices >>> 32) * high
        + (((choices >>> 32) * low) >>> 32)
        + (((choices & LOW_HALF) * high) >>> 32);
  }

  /** A sphere's area is spread evenly along any axis. */
  private LuaVector nextUnitVector() {
    double z = 2 * nextFraction() - 1;
    double angle = Math.TAU * nextFraction();
    double radius = Math.sqrt(1 - z * z);
    return new LuaVector(
        (float) (radius * Math.cos(angle)), (float) (radius * Math.sin(angle)), (float) z);
  }

  private Object shuffle(Call call) {
    LuaTable table = call.table(2);
    table.checkWritable();
    int length = table.length();
    for (int i = 1; i <= length; i++) {
      if (table.get(i) == null) {
        throw call.error("Attempted to shuffle table containing nil values");
      }
    }
    for (int i = length; i > 1; i--) {
      int chosen = (int) between(1, i);
      Object last = table.get(i);
      table.set(i, table.get(chosen));
      table.set(chosen, last);
    }
    return Results.NONE;
  }
}
