package warden.luau.runtime;

import org.jspecify.annotations.Nullable;
import warden.luau.bytecode.NumberOps;

/** The arithmetic operators. Each has a short path for two numbers, small enough to inline. */
public final class Arithmetic {
  private Arithmetic() {}

  public static @Nullable Object add(LuaThread thread, @Nullable Object a, @Nullable Object b) {
    return a instanceof Double x && b instanceof Double y
        ? (Object) (x + y)
        : apply(thread, Metamethod.ADD, a, b);
  }

  public static @Nullable Object subtract(
      LuaThread thread, @Nullable Object a, @Nullable Object b) {
    return a instanceof Double x && b instanceof Double y
        ? (Object) (x - y)
        : apply(thread, Metamethod.SUB, a, b);
  }

  public static @Nullable Object multiply(
      LuaThread thread, @Nullable Object a, @Nullable Object b) {
    return a instanceof Double x && b instanceof Double y
        ? (Object) (x * y)
        : apply(thread, Metamethod.MUL, a, b);
  }

  public static @Nullable Object divide(LuaThread thread, @Nullable Object a, @Nullable Object b) {
    return a instanceof Double x && b instanceof Double y
        ? (Object) (x / y)
        : apply(thread, Metamethod.DIV, a, b);
  }

  public static @Nullable Object floorDivide(
      LuaThread thread, @Nullable Object a, @Nullable Object b) {
    return a instanceof Double x && b instanceof Double y
        ? (Object) NumberOps.floorDivide(x, y)
        : apply(thread, Metamethod.IDIV, a, b);
  }

  public static @Nullable Object modulo(LuaThread thread, @Nullable Object a, @Nullable Object b) {
    return a instanceof Double x && b instanceof Double y
        ? (Object) NumberOps.modulo(x, y)
        : apply(thread, Metamethod.MOD, a, b);
  }

  public static @Nullable Object power(
      LuaThread thread, @Nullable Object a, @Nullable Object b, boolean literalExponent) {
    if (a instanceof Double x && b instanceof Double y) {
      return literalExponent ? NumberOps.powerOfLiteral(x, y) : NumberOps.power(x, y);
    }
    return apply(thread, Metamethod.POW, a, b);
  }

  public static @Nullable Object negate(LuaThread thread, @Nullable Object a) {
    return a instanceof Double x ? Double.valueOf(-x) : apply(thread, Metamethod.UNM, a, a);
  }

  /** Applies an operator, named by its metamethod. Negation takes its operand twice. */
  private static @Nullable Object apply(
      LuaThread thread, Metamethod operator, @Nullable Object a, @Nullable Object b) {
    if (a instanceof LuaVector || b instanceof LuaVector) {
      LuaVector result = onVectors(operator, a, b);
      if (result != null) {
        return result;
      }
    }
    Double x = Values.toNumber(a);
    Double y = x == null ? null : Values.toNumber(b);
    if (x != null && y != null) {
      return onNumbers(operator, x, y);
    }
    Object handler = handlerOfEither(thread.vm(), operator, a, b);
    if (handler != null) {
      return Calls.callback(thread, handler, a, b);
    }
    String left = thread.vm().typeOf(a);
    String right = thread.vm().typeOf(b);
    String operands = left.equals(right) ? left : left + " and " + right;
    throw LuaError.runtime("attempt to perform arithmetic (" + operator.word + ") on " + operands);
  }

  static @Nullable Object handlerOfEither(
      Vm vm, Metamethod operator, @Nullable Object a, @Nullable Object b) {
    Object handler = operator.of(vm, a);
    return handler != null ? handler : operator.of(vm, b);
  }

  private static double onNumbers(Metamethod operator, double a, double b) {
    return switch (operator) {
      case ADD -> a + b;
      case SUB -> a - b;
      case MUL -> a * b;
      case DIV -> a / b;
      case IDIV -> NumberOps.floorDivide(a, b);
      case MOD -> NumberOps.modulo(a, b);
      case POW -> NumberOps.power(a, b);
      case UNM -> -a;
      default -> throw new IllegalArgumentException(operator.word);
    };
  }

  private static @Nullable LuaVector onVectors(
      Metamethod operator, @Nullable Object a, @Nullable Object b) {
    if (operator == Metamethod.MOD || operator == Metamethod.POW) {
      return null;
    }
    boolean scales = operator != Metamethod.ADD && operator != Metamethod.SUB;
    LuaVector left = asVector(a, scales);
    LuaVector right = asVector(b, scales);
    if (left == null || right == null) {
      return null;
    }
    return switch (operator) {
      case ADD -> VectorOps.add(left, right);
      case SUB -> VectorOps.subtract(left, right);
      case MUL -> VectorOps.multiply(left, right);
      case DIV -> VectorOps.divide(left, right);
      case IDIV -> VectorOps.floorDivide(left, right);
      default -> VectorOps.negate(left);
    };
  }

  private static @Nullable LuaVector asVector(@Nullable Object operand, boolean takesNumber) {
    if (operand instanceof LuaVector vector) {
      return vector;
    }
    Double number = takesNumber ? Values.toNumber(operand) : null;
    return number == null ? null : VectorOps.of(number);
  }
}
