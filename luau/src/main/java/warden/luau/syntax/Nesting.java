package warden.luau.syntax;

/**
 * Bounds the parser's recursion and the height of its tree.
 *
 * <p>Levels are counted where Luau counts them, so that the same sources are refused. That alone
 * does not bound the tree: each link of a chain such as {@code (...) + a + b} pushes all that came
 * before it one level down, so chains that begin with chains could stack up half a million levels.
 * The deepest level is therefore tracked too, and has a limit of its own.
 */
final class Nesting {
  static final int MAX_DEPTH = 1000;
  static final int MAX_HEIGHT = 2 * MAX_DEPTH;

  private final Tokens tokens;
  private int depth;

  /** The deepest level in the tree built since the latest open {@link #mark}. */
  private int deepest;

  Nesting(Tokens tokens) {
    this.tokens = tokens;
  }

  /** Begins a construct. The result is for {@link #restore}. */
  int mark() {
    int mark = (deepest << 16) | depth;
    deepest = depth;
    return mark;
  }

  /** Leaves every level entered since {@code mark}. */
  void restore(int mark) {
    depth = mark & 0xFFFF;
    deepest = Math.max(deepest, mark >> 16);
  }

  /** Goes one level down, into the kind of construct that the error would name. */
  void enter(String construct) {
    deepest = Math.max(deepest, ++depth);
    if (depth > MAX_DEPTH || deepest > MAX_HEIGHT) {
      throw tokens.error(
          "Exceeded allowed recursion depth; simplify your "
              + construct
              + " to make the code compile");
    }
  }

  /** Counts an operator or a suffix that has wrapped the expression so far. */
  void extendChain() {
    deepest++;
    enter("expression");
  }
}
