package warden.luau.syntax;

import java.util.List;

/** Statements that share a scope. The span runs between the tokens that open and close it. */
public record Block(Span span, List<Stat> statements) {}
