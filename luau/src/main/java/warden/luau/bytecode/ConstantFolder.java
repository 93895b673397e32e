package warden.luau.bytecode;

import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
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

  private final Map<Local, Constant> locals = new HashMap<>();
  private final Set<Expr> notConstant = Collections.newSetFromMap(new IdentityHashMap<>(2));
  private @Nullable Set<Local> seen;

  void define(Local local, Constant value) {
    locals.put(local, value);
  }

  /** The locals in the code that {@code compilation} compiles, all of which passes through here. */
  Set<Local> localsSeenDuring(Runnable compilation) {
    Set<Local> outer = seen;
    Set<Local> inner = new LinkedHashSet<>();
    seen = inner;
    compilation.run();
    seen = outer;
    if (outer != null) {
      outer.addAll(inner);
    }
    return inner;
  }

  @Nullable Constant fold(Expr expr) {
    return fold(expr, 0);
  }

  private @Nullable Constant fold(Expr expr, int depth) {
    if (expr instanceof Expr.LocalRef ref) {
      if (seen != null) {
        seen.add(ref.local());
      }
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
    if (operator == UnaryOperator.NEGATE && operand instanceof Constant.Num number) {
      return new Constant.Num(-number.value());
    }
    return null;
  }

  private @Nullable Constant foldBinary(Expr.Binary binary, int depth) {
    Constant left = fold(binary.left(), depth);
    Constant right = left == null ? null : fold(binary.right(), depth);
    if (left instanceof Constant.Num a && right instanceof Constant.Num b) {
      return foldArithmetic(binary.operator(), a.value(), b.value());
    }
    if (binary.operator() == BinaryOperator.CONCAT
        && left instanceof Constant.Str a
        && right instanceof Constant.Str b
        && a.bytes().length() + b.bytes().length() <= LONGEST_FOLDED_STRING) {
      return new Constant.Str(a.bytes().concat(b.bytes()));
    }
    return null;
  }

  private static @Nullable Constant foldArithmetic(BinaryOperator operator, double a, double b) {
    return switch (operator) {
      case ADD -> new Constant.Num(a + b);
      case SUBTRACT -> new Constant.Num(a - b);
      case MULTIPLY -> new Constant.Num(a * b);
      case DIVIDE -> new Constant.Num(a / b);
      case FLOOR_DIVIDE -> new Constant.Num(NumberOps.floorDivide(a, b));
      case MODULO -> new Constant.Num(NumberOps.modulo(a, b));
      case POWER -> new Constant.Num(NumberOps.power(a, b));
      default -> null;
    };
  }
}
