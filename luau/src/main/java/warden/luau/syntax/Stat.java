package warden.luau.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement. Type aliases and type functions leave none behind. */
public sealed interface Stat extends Span {
  record Do(int start, int end, Block body) implements Stat {}

  /** A declaration of locals or constants. */
  record Declare(int start, int end, List<Local> locals, List<Expr> values) implements Stat {}

  /** {@code local function} or {@code const function}: the local is visible in the body. */
  record DeclareFunction(int start, int end, Local local, Expr.Function function) implements Stat {}

  /** An assignment; {@code function a.b() end} is one too. */
  record Assign(int start, int end, List<Expr> targets, List<Expr> values) implements Stat {}

  record CompoundAssign(int start, int end, BinaryOperator operator, Expr target, Expr value)
      implements Stat {}

  /** A call whose results are dropped. */
  record Evaluate(int start, int end, Expr call) implements Stat {}

  /** An {@code elseif} is an {@code If} alone in {@code otherwise}. */
  record If(int start, int end, Expr condition, Block then, @Nullable Block otherwise)
      implements Stat {}

  record While(int start, int end, Expr condition, Block body) implements Stat {}

  record Repeat(int start, int end, Block body, Expr condition) implements Stat {}

  record NumericFor(
      int start, int end, Local variable, Expr from, Expr to, @Nullable Expr step, Block body)
      implements Stat {}

  record GenericFor(int start, int end, List<Local> variables, List<Expr> values, Block body)
      implements Stat {}

  record Return(int start, int end, List<Expr> values) implements Stat {}

  record Break(int start, int end) implements Stat {}

  record Continue(int start, int end) implements Stat {}
}
