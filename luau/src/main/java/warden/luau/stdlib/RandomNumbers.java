package warden.luau.stdlib;

import warden.luau.runtime.Call;
import warden.luau.runtime.Guess;
import warden.luau.runtime.Results;
import warden.luau.runtime.Vm;

/** {@code math.random}: a PCG generator, which gives the reference's numbers for the same seed. */
final class RandomNumbers {
  private static final long MULTIPLIER = 6364136223846793005L;
  private static final long INCREMENT = 105;

  private RandomNumbers() {}

  static double random(Call call) {
    if (call.count() == 0) {
      return fraction(call.vm());
    }
    if (call.count() > 2) {
      throw call.error("wrong number of arguments");
    }
    int first = call.count() == 1 ? 1 : call.integer(1);
    int last = call.integer(call.count());
    if (first > last || isEveryInt(first, last)) {
      throw call.argumentError(
          call.count(), first > last ? "interval is empty" : "interval is too large");
    }
    return between(call.vm(), first, last);
  }

  static Object randomSeed(Call call) {
    seed(call.vm(), call.integer(1));
    return Results.NONE;
  }

  static void seed(Vm vm, long seed) {
    vm.randomState = (seed + INCREMENT) * MULTIPLIER + INCREMENT;
  }

  static double fraction(Vm vm) {
    long low = next(vm);
    return Casts.fromUnsigned(next(vm) << Integer.SIZE | low) * 0x1p-64;
  }

  static double between(Vm vm, int first, int last) {
    Guess.that(first <= last && !isEveryInt(first, last));
    return (double) (first + ((((long) last - first + 1) * next(vm)) >>> Integer.SIZE));
  }

  private static boolean isEveryInt(int first, int last) {
    return first == Integer.MIN_VALUE && last == Integer.MAX_VALUE;
  }

  /** 32 random bits. */
  private static long next(Vm vm) {
    long state = vm.randomState;
    vm.randomState = state * MULTIPLIER + INCREMENT;
    int mixed = (int) ((state ^ (state >>> 18)) >>> 27);
    return Integer.toUnsignedLong(Integer.rotateRight(mixed, (int) (state >>> 59)));
  }
}
