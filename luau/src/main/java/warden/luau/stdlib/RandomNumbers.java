package warden.luau.stdlib;

import warden.luau.runtime.Call;
import warden.luau.runtime.Results;

/** One VM's {@code math.random}: a PCG32 generator (XSH RR) on the reference's stream. */
final class RandomNumbers {
  private static final long MULTIPLIER = 6364136223846793005L;
  private static final long INCREMENT = 105;

  private long state;

  RandomNumbers() {
    seed(System.nanoTime() ^ ((long) System.identityHashCode(this) << Integer.SIZE));
  }

  double random(Call call) {
    return switch (call.count()) {
      case 0 -> {
        long low = next();
        yield Casts.fromUnsigned(next() << Integer.SIZE | low) * 0x1p-64;
      }
      case 1 -> between(call, 1, call.integer(1));
      case 2 -> between(call, call.integer(1), call.integer(2));
      default -> throw call.error("wrong number of arguments");
    };
  }

  Object randomSeed(Call call) {
    seed(call.integer(1));
    return Results.NONE;
  }

  private double between(Call call, int first, int last) {
    long choices = (long) last - first + 1;
    if (choices < 1) {
      throw call.argumentError(call.count(), "interval is empty");
    }
    if (choices == 1L << Integer.SIZE) {
      throw call.argumentError(call.count(), "interval is too large");
    }
    return (double) (first + ((choices * next()) >>> Integer.SIZE));
  }

  private void seed(long seed) {
    state = (seed + INCREMENT) * MULTIPLIER + INCREMENT;
  }

  /** 32 random bits. */
  private long next() {
    int mixed = (int) ((state ^ (state >>> 18)) >>> 27);
    int bits = Integer.rotateRight(mixed, (int) (state >>> 59));
    state = state * MULTIPLIER + INCREMENT;
    return Integer.toUnsignedLong(bits);
  }
}
