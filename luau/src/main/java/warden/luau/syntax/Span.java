package warden.luau.syntax;

/** Where a node stands: byte offsets (the end is exclusive) and lines, which count from 1. */
public record Span(int start, int end, int line, int endLine) {
  /** The span from the start of this one to the end of {@code last}. */
  public Span to(Span last) {
    return new Span(start, last.end, line, last.endLine);
  }
}
