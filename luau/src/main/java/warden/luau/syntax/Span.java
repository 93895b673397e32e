package warden.luau.syntax;

/**
 * Something that stands in the source, between two byte offsets. Nodes hold theirs themselves: the
 * collector has to copy a large tree, and an object for each would double that cost.
 */
public interface Span {
  int start();

  /** Exclusive. */
  int end();
}
