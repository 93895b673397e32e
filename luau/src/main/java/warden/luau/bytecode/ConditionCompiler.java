package warden.luau.bytecode;

import warden.luau.bytecode.Assembler.Label;
import warden.luau.syntax.BinaryOperator;
import warden.luau.syntax.Expr;
import warden.luau.syntax.UnaryOperator;

/** Compiles what branches: conditions, comparisons, {@code and} and {@code or}. */
final class ConditionCompiler {
  /** As the register in which a jump leaves its condition's value: only the truth matters. */
  private static final int NOWHERE = -1;

  private final FunctionCompiler function;
  private final ExpressionCompiler expressions;
  private final Assembler code;
  private final Scope scope;

  ConditionCompiler(FunctionCompiler function) {
    this.function = function;
    this.expressions = function.expressions;
    this.code = function.code;
    this.scope = function.scope;
  }

  static boolean isLogical(BinaryOperator operator) {
    return operator == BinaryOperator.AND || operator == BinaryOperator.OR;
  }

  static boolean isEquality(BinaryOperator operator) {
    return operator == BinaryOperator.EQUAL || operator == BinaryOperator.NOT_EQUAL;
  }

  private static boolean branches(Expr expr) {
    return ExpressionCompiler.ungrouped(expr) instanceof Expr.Binary binary
        && binary.operator() != BinaryOperator.CONCAT
        && ExpressionCompiler.arithmeticOp(binary.operator()) < 0;
  }

  /** Jumps to {@code target} if the condition's truth is {@code wanted}. */
  void jumpIf(boolean wanted, Expr condition, Label target) {
    jumpIf(wanted, condition, target, NOWHERE);
  }

  /** The value of a logical or comparing operator; see {@link ExpressionCompiler#into}. */
  void into(Expr.Binary binary, int target, boolean scratch) {
    boolean decisive = binary.operator() == BinaryOperator.OR;
    Constant left = function.fold(binary.left());
    Label end = new Label();
    int result = scratch ? target : scope.temporary();
    if (!isLogical(binary.operator())) {
      compare(true, binary, end, result);
      code.move(result, code.operand(new Constant.Bool(false)));
    } else if (left != null) {
      expressions.into(left.isTruthy() == decisive ? binary.left() : binary.right(), result, true);
    } else if (branches(binary.left()) || !isAtHand(binary.right())) {
      jumpIf(decisive, binary.left(), end, result);
      expressions.into(binary.right(), result, true);
    } else {
      // One instruction in the reference, so an operand at hand brings no line of its own.
      if (isAtHand(binary.left())) {
        code.move(result, operandKeepingLine(binary.left()));
      } else {
        expressions.into(binary.left(), result, true);
      }
      code.jump(decisive ? Op.JUMP_IF : Op.JUMP_UNLESS, end, result, 0);
      code.move(result, operandKeepingLine(binary.right()));
    }
    code.place(end);
    code.move(target, result);
  }

  private boolean isAtHand(Expr expr) {
    return expressions.ownLocal(expr) != null || function.fold(expr) != null;
  }

  private int operandKeepingLine(Expr expr) {
    return expressions.resolve(lateOperandKeepingLine(expr));
  }

  /** Like {@link ExpressionCompiler#lateOperand}, but a constant does not set the line. */
  private int lateOperandKeepingLine(Expr expr) {
    Constant constant = function.fold(expr);
    return constant == null ? expressions.lateOperand(expr) : code.operand(constant);
  }

  /** If it jumps, the condition's value is in the register {@code kept}. */
  private void jumpIf(boolean wanted, Expr grouped, Label target, int kept) {
    Expr condition = ExpressionCompiler.ungrouped(grouped);
    int top = scope.top();
    Constant constant = function.fold(condition);
    if (constant != null) {
      if (constant.isTruthy() == wanted) {
        if (kept != NOWHERE) {
          expressions.into(grouped, kept, true);
        }
        code.jump(target);
      }
    } else if (condition instanceof Expr.Binary binary && isLogical(binary.operator())) {
      shortCircuit(wanted, binary, target, kept);
    } else if (branches(condition)) {
      compare(wanted, (Expr.Binary) condition, target, kept);
    } else if (kept != NOWHERE) {
      expressions.into(condition, kept, true);
      code.jump(wanted ? Op.JUMP_IF : Op.JUMP_UNLESS, target, kept, 0);
    } else if (condition instanceof Expr.Unary unary && unary.operator() == UnaryOperator.NOT) {
      jumpIf(!wanted, unary.operand(), target);
    } else {
      int value = expressions.operand(condition);
      code.jump(wanted ? Op.JUMP_IF : Op.JUMP_UNLESS, target, value, 0);
    }
    scope.release(top);
  }

  private void shortCircuit(boolean wanted, Expr.Binary binary, Label target, int kept) {
    // The truth of the left side that settles the whole.
    boolean decisive = binary.operator() == BinaryOperator.OR;
    Label past = new Label();
    if (decisive == wanted) {
      jumpIf(decisive, binary.left(), target, kept);
    } else {
      jumpIf(decisive, binary.left(), past);
    }
    jumpIf(wanted, binary.right(), target, kept);
    code.place(past);
  }

  private void compare(boolean wanted, Expr.Binary binary, Label target, int kept) {
    BinaryOperator operator = binary.operator();
    boolean equality = isEquality(operator);
    int late =
        equality ? lateOperandKeepingLine(binary.left()) : expressions.lateOperand(binary.left());
    int right = equality ? operandKeepingLine(binary.right()) : expressions.operand(binary.right());
    int left = expressions.resolve(late);
    if (kept != NOWHERE) {
      code.move(kept, code.operand(new Constant.Bool(wanted)));
    }
    int less = wanted ? Op.JUMP_IF_LESS : Op.JUMP_UNLESS_LESS;
    int lessOrEqual = wanted ? Op.JUMP_IF_LESS_OR_EQUAL : Op.JUMP_UNLESS_LESS_OR_EQUAL;
    switch (operator) {
      case LESS -> code.jump(less, target, left, right);
      case LESS_OR_EQUAL -> code.jump(lessOrEqual, target, left, right);
      case GREATER -> code.jump(less, target, right, left);
      case GREATER_OR_EQUAL -> code.jump(lessOrEqual, target, right, left);
      default -> {
        boolean equal = wanted == (operator == BinaryOperator.EQUAL);
        code.jump(equal ? Op.JUMP_IF_EQUAL : Op.JUMP_UNLESS_EQUAL, target, left, right);
      }
    }
  }
}
