package warden.luau.syntax;

import java.util.Arrays;

/** One declared local variable. Every use of it in the tree points at this same object. */
public final class Local implements Span {
  private static final int[] NO_USES = {};

  private final String name;
  private final int start;
  private final int functionDepth;
  private final boolean constant;
  private boolean reassigned;
  private boolean captured;

  /** The offsets in the source at which it is read or written, in rising order. */
  private int[] uses = NO_USES;

  private int useCount;

  Local(String name, int start, int functionDepth, boolean constant) {
    this.name = name;
    this.start = start;
    this.functionDepth = functionDepth;
    this.constant = constant;
  }

  public String name() {
    return name;
  }

  @Override
  public int start() {
    return start;
  }

  @Override
  public int end() {
    return start + name.length();
  }

  /** How many functions enclose the declaration; 0 at the top level of a chunk. */
  public int functionDepth() {
    return functionDepth;
  }

  /** Whether it was declared with {@code const}. */
  public boolean isConstant() {
    return constant;
  }

  /** Whether any statement assigns to it after its declaration. */
  public boolean isReassigned() {
    return reassigned;
  }

  /** Whether an inner function reads or writes it. */
  public boolean isCaptured() {
    return captured;
  }

  /** Whether the source from offset {@code from} up to {@code to} reads or writes it. */
  public boolean isUsedBetween(int from, int to) {
    int found = Arrays.binarySearch(uses, 0, useCount, from);
    int next = found < 0 ? ~found : found;
    return next < useCount && uses[next] < to;
  }

  void markUsed(int offset) {
    if (useCount == uses.length) {
      uses = Arrays.copyOf(uses, Math.max(4, 2 * useCount));
    }
    uses[useCount++] = offset;
  }

  void markReassigned() {
    reassigned = true;
  }

  void markCaptured() {
    captured = true;
  }
}
