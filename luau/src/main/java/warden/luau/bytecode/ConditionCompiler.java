package warden.luau.bytecode;

import warden.luau.bytecode.Assembler.Label;
import warden.luau.syntax.Expr;
import warden.luau.syntax.UnaryOperator;

/** Compiles expressions for their truth alone. */
final class ConditionCompiler {
  private final FunctionCompiler function;

  ConditionCompiler(FunctionCompiler function) {
    this.function = function;
  }

  /** Jumps to {@code target} if the condition's truth is {@code wanted}. */
  void jumpIf(boolean wanted, Expr grouped, Label target) {
    Expr condition = ExpressionCompiler.ungrouped(grouped);
    int line = condition.span().line();
    int top = function.scope.top();
    Constant constant = function.fold(condition);
    if (constant != null) {
      if (constant.isTruthy() == wanted) {
        function.code.jump(line, target);
      }
    } else if (condition instanceof Expr.Unary unary && unary.operator() == UnaryOperator.NOT) {
      jumpIf(!wanted, unary.operand(), target);
    } else if (!(condition instanceof Expr.Binary binary && branch(wanted, binary, target))) {
      int value = function.expressions.operand(condition);
      function.code.jump(line, wanted ? Op.JUMP_IF : Op.JUMP_UNLESS, target, value, 0);
    }
    function.scope.release(top);
  }

  /** Compiles a logical or comparing operator, and returns false for any other. */
  private boolean branch(boolean wanted, Expr.Binary binary, Label target) {
    int equal = wanted ? Op.JUMP_IF_EQUAL : Op.JUMP_UNLESS_EQUAL;
    int notEqual = wanted ? Op.JUMP_UNLESS_EQUAL : Op.JUMP_IF_EQUAL;
    int less = wanted ? Op.JUMP_IF_LESS : Op.JUMP_UNLESS_LESS;
    int lessOrEqual = wanted ? Op.JUMP_IF_LESS_OR_EQUAL : Op.JUMP_UNLESS_LESS_OR_EQUAL;
    switch (binary.operator()) {
      case AND -> shortCircuit(false, wanted, binary, target);
      case OR -> shortCircuit(true, wanted, binary, target);
      case EQUAL -> compare(equal, false, binary, target);
      case NOT_EQUAL -> compare(notEqual, false, binary, target);
      case LESS -> compare(less, false, binary, target);
      case LESS_OR_EQUAL -> compare(lessOrEqual, false, binary, target);
      case GREATER -> compare(less, true, binary, target);
      case GREATER_OR_EQUAL -> compare(lessOrEqual, true, binary, target);
      default -> {
        return false;
      }
    }
    return true;
  }

  /** {@code decisive} is the truth of the left side that settles the whole. */
  private void shortCircuit(boolean decisive, boolean wanted, Expr.Binary binary, Label target) {
    Label past = new Label();
    jumpIf(decisive, binary.left(), decisive == wanted ? target : past);
    jumpIf(wanted, binary.right(), target);
    function.code.place(past);
  }

  private void compare(int op, boolean swapped, Expr.Binary binary, Label target) {
    ExpressionCompiler expressions = function.expressions;
    int late = expressions.lateOperand(binary.left());
    int right = expressions.operand(binary.right());
    int left = expressions.resolve(late, binary.left());
    function.code.jump(
        binary.span().line(), op, target, swapped ? right : left, swapped ? left : right);
  }
}
