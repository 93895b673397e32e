package warden.luau.syntax;

import java.util.List;

/** Statements that share a scope. The span runs between the tokens that open and close it. */
public record Block(int start, int end, List<Stat> statements) implements Span {}
