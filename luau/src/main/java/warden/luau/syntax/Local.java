package warden.luau.syntax;

/** One declared local variable. Every use of it in the tree points at this same object. */
public final class Local {
  private final String name;
  private final Span span;
  private final int functionDepth;
  private final boolean constant;
  private boolean reassigned;
  private boolean captured;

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

  void markReassigned() {
    reassigned = true;
  }

  void markCaptured() {
    captured = true;
  }
}
