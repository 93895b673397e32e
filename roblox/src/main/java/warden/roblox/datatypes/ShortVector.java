package warden.roblox.datatypes;

import java.util.Arrays;
import java.util.StringJoiner;
import java.util.function.BiFunction;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.Metamethod;
import warden.luau.runtime.Values;
import warden.roblox.binding.Datatype;
import warden.roblox.binding.Members;

/**
 * What {@link Vector2int16} and {@link Vector3int16} share. A component loses its fraction toward
 * zero, and wraps around at 16 bits.
 */
abstract class ShortVector extends Datatype {
  private final short[] components;

  ShortVector(LuaTable metatable, double... components) {
    super(metatable);
    this.components = new short[components.length];
    for (int i = 0; i < components.length; i++) {
      this.components[i] = (short) Values.toInt(components[i]);
    }
  }

  /** One of the same type. */
  abstract ShortVector with(double[] newComponents);

  static <T extends ShortVector> Members<T> members(Class<T> type, String name) {
    BiFunction<Call, Integer, ShortVector> operand = (call, n) -> call.typed(n, type, name);
    return new Members<>(type, name)
        .number("X x", v -> v.component(0))
        .number("Y y", v -> v.component(1))
        .operator(
            Metamethod.ADD,
            call -> operand.apply(call, 1).combine(operand.apply(call, 2), Double::sum))
        .operator(
            Metamethod.SUB,
            call -> operand.apply(call, 1).combine(operand.apply(call, 2), (a, b) -> a - b))
        .operator(Metamethod.UNM, call -> operand.apply(call, 1).map(a -> -a))
        .operator(Metamethod.MUL, call -> multiply(call, operand))
        .operator(Metamethod.DIV, call -> divide(call, operand));
  }

  final int component(int axis) {
    return components[axis];
  }

  final ShortVector lerp(ShortVector goal, double alpha) {
    return combine(goal, (from, to) -> from + (to - from) * alpha);
  }

  @Override
  public final String display() {
    StringJoiner text = new StringJoiner(", ");
    for (short component : components) {
      text.add(Short.toString(component));
    }
    return text.toString();
  }

  @Override
  public final String toLuau() {
    return Literals.call(typeName() + ".new", display());
  }

  @Override
  public final boolean sameAs(@Nullable Object other) {
    return other instanceof ShortVector that && Arrays.equals(components, that.components);
  }

  private static ShortVector multiply(Call call, BiFunction<Call, Integer, ShortVector> operand) {
    if (call.get(1) instanceof Double factor) {
      return operand.apply(call, 2).map(a -> a * factor);
    }
    ShortVector left = operand.apply(call, 1);
    return call.get(2) instanceof Double factor
        ? left.map(a -> a * factor)
        : left.combine(operand.apply(call, 2), (a, b) -> a * b);
  }

  /** Roblox documents that a vector divisor rounds down, and a number toward zero. */
  private static ShortVector divide(Call call, BiFunction<Call, Integer, ShortVector> operand) {
    ShortVector left = operand.apply(call, 1);
    return call.get(2) instanceof Double divisor
        ? left.map(a -> quotient(call, a, divisor))
        : left.combine(operand.apply(call, 2), (a, b) -> Math.floor(quotient(call, a, b)));
  }

  private static double quotient(Call call, double dividend, double divisor) {
    if (divisor == 0) {
      throw call.error("attempt to divide by zero");
    }
    return dividend / divisor;
  }

  private ShortVector map(DoubleUnaryOperator function) {
    return combine(this, (a, _) -> function.applyAsDouble(a));
  }

  private ShortVector combine(ShortVector other, DoubleBinaryOperator function) {
    double[] results = new double[components.length];
    Arrays.setAll(results, i -> function.applyAsDouble(components[i], other.components[i]));
    return with(results);
  }
}
