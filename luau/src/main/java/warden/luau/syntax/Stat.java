package warden.luau.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement. Type aliases and type functions leave none behind. */
public sealed interface Stat {
  Span span();

  record Do(Span span, Block body) implements Stat {}

  /** A declaration of locals or constants. */
  record Declare(Span span, List<Local> locals, List<Expr> values) implements Stat {}

  /** {@code local function} or {@code const function}: the local is visible in the body. */
  record DeclareFunction(Span span, Local local, Expr.Function function) implements Stat {}

  /** An assignment; {@code function a.b() end} is one too. */
  record Assign(Span span, List<Expr> targets, List<Expr> values) implements Stat {}

  record CompoundAssign(Span span, BinaryOperator operator, Expr target, Expr value)
      implements Stat {}

  /** A call whose results are dropped. */
  record Evaluate(Span span, Expr call) implements Stat {}

  /** An {@code elseif} is an {@code If} alone in {@code otherwise}. */
  record If(Span span, Expr condition, Block then, @Nullable Block otherwise) implements Stat {}

  record While(Span span, Expr condition, Block body) implements Stat {}

  record Repeat(Span span, Block body, Expr condition) implements Stat {}

  record NumericFor(Span span, Local variable, Expr from, Expr to, @Nullable Expr step, Block body)
      implements Stat {}

  record GenericFor(Span span, List<Local> variables, List<Expr> values, Block body)
      implements Stat {}

  record Return(Span span, List<Expr> values) implements Stat {}

  record Break(Span span) implements Stat {}

  record Continue(Span span) implements Stat {}
}
