package warden.luau.syntax;

import java.util.Arrays;

/** One declared local variable. Every use of it in the tree points at this same object. */
public final class Local {
  private static final int[] NO_USES = {};

  private final String name;
  private final Span span;
  private final int functionDepth;
  private final boolean constant;
  private boolean reassigned;
  private boolean captured;

  /** The offsets in the source at which it is read or written, in rising order. */
  private int[] uses = NO_USES;

  private int useCount;

  Local(String name, Span span, int functionDepth, boolean constant) {
    this.name = name;
    this.span = span;
    this.functionDepth = functionDepth;
    this.constant = constant;
  }

  public String name() {
    return name;
  }

  public Span span() {
    return span;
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

  /** Whether the source from offset {@code start} up to {@code end} reads or writes it. */
  public boolean isUsedBetween(int start, int end) {
    int found = Arrays.binarySearch(uses, 0, useCount, start);
    int next = found < 0 ? ~found : found;
    return next < useCount && uses[next] < end;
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
