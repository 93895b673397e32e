package warden.luau.bytecode;

import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import warden.luau.syntax.BinaryOperator;
import warden.luau.syntax.Expr;
import warden.luau.syntax.Local;
import warden.luau.syntax.UnaryOperator;

/**
 * Finds the expressions whose value is known. Locals that hold such a value take no register, so
 * that, as in the reference, they do not count towards a function's limits.
 */
final class ConstantFolder {
  /** Remembering failures below this depth keeps a long chain of operators linear. */
  private static final int DEPTH_WORTH_REMEMBERING = 6;

  private static final int LONGEST_FOLDED_STRING = 4096;

  /** A few bytes of source can stand for a long string, again and again. */
  private static final int MOST_FOLDED_BYTES = 4 << 20;

  private final Map<Local, Constant> locals = new HashMap<>();
  private final Set<Expr> notConstant = Collections.newSetFromMap(new IdentityHashMap<>(2));
  private int foldedBytes;

  void define(Local local, Constant value) {
    locals.put(local, value);
  }

  @Nullable Constant fold(Expr expr) {
    return fold(expr, 0);
  }

  private @Nullable Constant fold(Expr expr, int depth) {
    if (expr instanceof Expr.LocalRef ref) {
      return locals.get(ref.local());
    } else if (expr instanceof Expr.Num number) {
      return new Constant.Num(number.value());
    } else if (expr instanceof Expr.Str text) {
      return new Constant.Str(text.bytes());
    } else if (expr instanceof Expr.Bool flag) {
      return new Constant.Bool(flag.value());
    } else if (expr instanceof Expr.Nil) {
      return new Constant.Nil();
    } else if (!notConstant.isEmpty() && notConstant.contains(expr)) {
      return null;
    }
    Constant result = null;
    if (expr instanceof Expr.Binary binary) {
      result = foldBinary(binary, depth + 1);
    } else if (expr instanceof Expr.Unary unary) {
      result = foldUnary(unary.operator(), fold(unary.operand(), depth + 1));
    } else if (expr instanceof Expr.Group group) {
      result = fold(group.inner(), depth + 1);
    } else if (expr instanceof Expr.Interpolated text) {
      result = foldInterpolated(text, depth + 1);
    } else if (expr instanceof Expr.IfElse choice) {
      Constant condition = fold(choice.condition(), depth + 1);
      if (condition != null) {
        result = fold(condition.isTruthy() ? choice.then() : choice.otherwise(), depth + 1);
      }
    }
    if (result == null && depth >= DEPTH_WORTH_REMEMBERING) {
      notConstant.add(expr);
    }
    return result;
  }

  private static @Nullable Constant foldUnary(UnaryOperator operator, @Nullable Constant operand) {
    if (operator == UnaryOperator.NOT && operand != null) {
      return new Constant.Bool(!operand.isTruthy());
    }
    if (operator == UnaryOperator.LENGTH && operand instanceof Constant.Str text) {
      return new Constant.Num(text.bytes().length());
    }
    if (operator == UnaryOperator.NEGATE && operand instanceof Constant.Num number) {
      return new Constant.Num(-number.value());
    }
    return null;
  }

  private @Nullable Constant foldBinary(Expr.Binary binary, int depth) {
    BinaryOperator operator = binary.operator();
    Constant left = fold(binary.left(), depth);
    if (left == null) {
      return null;
    }
    if (ConditionCompiler.isLogical(operator)) {
      return left.isTruthy() == (operator == BinaryOperator.OR)
          ? left
          : fold(binary.right(), depth);
    }
    Constant right = fold(binary.right(), depth);
    if (left instanceof Constant.Num a && right instanceof Constant.Num b) {
      return foldNumbers(operator, a.value(), b.value());
    }
    if (right != null && ConditionCompiler.isEquality(operator)) {
      return new Constant.Bool(left.equals(right) == (operator == BinaryOperator.EQUAL));
    }
    return operator == BinaryOperator.CONCAT
            && left instanceof Constant.Str a
            && right instanceof Constant.Str b
        ? join(a.bytes(), b.bytes())
        : null;
  }

  private @Nullable Constant foldInterpolated(Expr.Interpolated text, int depth) {
    Constant.Str joined = new Constant.Str(text.pieces().getFirst());
    for (int i = 0; joined != null && i < text.values().size(); i++) {
      joined =
          fold(text.values().get(i), depth) instanceof Constant.Str value
              ? join(joined.bytes(), value.bytes() + text.pieces().get(i + 1))
              : null;
    }
    return joined;
  }

  private Constant.@Nullable Str join(String left, String right) {
    int length = left.length() + right.length();
    if (length > LONGEST_FOLDED_STRING || foldedBytes > MOST_FOLDED_BYTES) {
      return null;
    }
    foldedBytes += length;
    return new Constant.Str(left.concat(right));
  }

  private static @Nullable Constant foldNumbers(BinaryOperator operator, double a, double b) {
    return switch (operator) {
      case ADD -> new Constant.Num(a + b);
      case SUBTRACT -> new Constant.Num(a - b);
      case MULTIPLY -> new Constant.Num(a * b);
      case DIVIDE -> new Constant.Num(a / b);
      case FLOOR_DIVIDE -> new Constant.Num(NumberOps.floorDivide(a, b));
      case MODULO -> new Constant.Num(NumberOps.modulo(a, b));
      case POWER -> new Constant.Num(NumberOps.power(a, b));
      case EQUAL -> new Constant.Bool(a == b);
      case NOT_EQUAL -> new Constant.Bool(a != b);
      case LESS -> new Constant.Bool(a < b);
      case LESS_OR_EQUAL -> new Constant.Bool(a <= b);
      case GREATER -> new Constant.Bool(a > b);
      case GREATER_OR_EQUAL -> new Constant.Bool(a >= b);
      default -> null;
    };
  }
}
