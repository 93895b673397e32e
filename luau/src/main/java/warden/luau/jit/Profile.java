package warden.luau.jit;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import warden.luau.bytecode.Op;
import warden.luau.runtime.WholeNumbers;

/** What the instructions of one function have met, by their offset. */
final class Profile {
  private static final byte NUMBER = 1;
  private static final byte OTHER = 2;
  private static final byte SEVERAL = 4;
  private static final byte NOT_WHOLE = 8;

  private final Way[] ways;
  private final @Nullable Object[] details;
  private final byte[] results;
  private final byte[] failures;

  Profile(int codeLength) {
    int instructions = codeLength / Op.WIDTH;
    ways = new Way[instructions];
    details = new Object[instructions];
    results = new byte[instructions];
    failures = new byte[instructions];
    Arrays.fill(ways, Way.COLD);
  }

  /** A copy for another thread to compile from. */
  Profile(Profile original) {
    ways = original.ways.clone();
    details = original.details.clone();
    results = original.results.clone();
    failures = original.failures;
  }

  Way way(int pc) {
    return ways[pc / Op.WIDTH];
  }

  @Nullable Object detail(int pc) {
    return details[pc / Op.WIDTH];
  }

  boolean gaveOnlyNumbers(int pc) {
    return (results[pc / Op.WIDTH] & ~NOT_WHOLE) == NUMBER;
  }

  /** Only what {@link #noteWholeness} has been told of counts. */
  boolean gaveOnlyWholeNumbers(int pc) {
    return results[pc / Op.WIDTH] == NUMBER;
  }

  boolean gaveOnlySingleValues(int pc) {
    return results[pc / Op.WIDTH] != 0 && (results[pc / Op.WIDTH] & SEVERAL) == 0;
  }

  /** A detail that is not the very same object counts as another. */
  @SuppressWarnings("ReferenceEquality")
  void note(int pc, Way way, @Nullable Object detail) {
    int at = pc / Op.WIDTH;
    if (ways[at] == Way.COLD) {
      replace(pc, way, detail);
    } else if (ways[at] != way || details[at] != detail) {
      ways[at] = ways[at] == way ? way.wider() : ways[at].join(way);
      details[at] = null;
    }
  }

  void replace(int pc, Way way, @Nullable Object detail) {
    ways[pc / Op.WIDTH] = way;
    details[pc / Op.WIDTH] = detail;
  }

  void noteResult(int pc, @Nullable Object result) {
    results[pc / Op.WIDTH] |=
        result instanceof Double ? NUMBER : result instanceof Object[] ? SEVERAL : OTHER;
  }

  void noteWholeness(int pc, @Nullable Object result) {
    results[pc / Op.WIDTH] |= WholeNumbers.includes(result) ? NUMBER : NOT_WHOLE;
  }

  /**
   * A guess about the instructions in {@code [from, to)} was wrong. Running them again usually
   * shows which; if it keeps happening, none of them is guessed about any more.
   */
  void noteFailure(int from, int to) {
    if (++failures[from / Op.WIDTH] >= 3) {
      failures[from / Op.WIDTH] = 0;
      Arrays.fill(ways, from / Op.WIDTH, to / Op.WIDTH, Way.GENERIC);
      Arrays.fill(results, from / Op.WIDTH, to / Op.WIDTH, (byte) (OTHER | SEVERAL));
    }
  }
}
