package warden.roblox.datatypes;

import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Call;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.Metamethod;
import warden.luau.runtime.Values;
import warden.roblox.binding.Datatype;
import warden.roblox.binding.Library;
import warden.roblox.binding.Members;

/** A point or direction in a plane. */
public final class Vector2 extends Datatype {
  private static final LuaTable METATABLE =
      new Members<>(Vector2.class, "Vector2")
          .number("X x", Vector2::x)
          .number("Y y", Vector2::y)
          .number("Magnitude magnitude", Vector2::magnitude)
          .property("Unit unit", Vector2::unit)
          .method("Abs", (v, call) -> v.map(Math::abs))
          .method("Ceil", (v, call) -> v.map(Math::ceil))
          .method("Floor", (v, call) -> v.map(Math::floor))
          .method("Sign", (v, call) -> v.map(Scalars::sign))
          .method("Cross", (v, call) -> (double) v.cross(argument(call, 2)))
          .method("Dot", (v, call) -> (double) v.dot(argument(call, 2)))
          .method("Angle", Vector2::angle)
          .method("FuzzyEq", Vector2::isCloseTo)
          .method("Lerp lerp", (v, call) -> v.lerp(argument(call, 2), call.number(3)))
          .method("Max", (v, call) -> v.reduce(call, Math::max))
          .method("Min", (v, call) -> v.reduce(call, Math::min))
          .operator(
              Metamethod.ADD, call -> argument(call, 1).combine(argument(call, 2), Double::sum))
          .operator(
              Metamethod.SUB, call -> argument(call, 1).combine(argument(call, 2), (a, b) -> a - b))
          .operator(Metamethod.MUL, call -> scaled(call, (a, b) -> a * b))
          .operator(Metamethod.DIV, call -> scaled(call, (a, b) -> a / b))
          .operator(Metamethod.IDIV, call -> scaled(call, (a, b) -> Math.floor((float) (a / b))))
          .operator(Metamethod.UNM, call -> argument(call, 1).map(a -> -a))
          .metatable();

  private final float x;
  private final float y;

  public Vector2(float x, float y) {
    super(METATABLE);
    this.x = x;
    this.y = y;
  }

  public static Vector2 argument(Call call, int n) {
    return call.typed(n, Vector2.class, "Vector2");
  }

  static LuaTable library(Heap heap) {
    return new Library(heap)
        .function(
            "new", call -> new Vector2(Scalars.floatOrZero(call, 1), Scalars.floatOrZero(call, 2)))
        .constant("zero", new Vector2(0, 0))
        .constant("one", new Vector2(1, 1))
        .constant("xAxis", new Vector2(1, 0))
        .constant("yAxis", new Vector2(0, 1))
        .build();
  }

  public float x() {
    return x;
  }

  public float y() {
    return y;
  }

  public Vector2 lerp(Vector2 goal, double alpha) {
    return new Vector2(Scalars.lerp(x, goal.x, alpha), Scalars.lerp(y, goal.y, alpha));
  }

  @Override
  public String typeName() {
    return "Vector2";
  }

  @Override
  public String display() {
    return Numerals.precise(x, y);
  }

  @Override
  public String toLuau() {
    return Numerals.call("Vector2.new", x, y);
  }

  @Override
  public boolean sameAs(@Nullable Object other) {
    return other instanceof Vector2 that && x == that.x && y == that.y;
  }

  private float magnitude() {
    return (float) Math.sqrt(dot(this));
  }

  private Vector2 unit() {
    float scale = 1 / magnitude();
    return new Vector2(x * scale, y * scale);
  }

  private float dot(Vector2 other) {
    return x * other.x + y * other.y;
  }

  private float cross(Vector2 other) {
    return x * other.y - y * other.x;
  }

  private double angle(Call call) {
    Vector2 other = argument(call, 2);
    double angle = Math.atan2(cross(other), dot(other));
    return Values.isTruthy(call.get(3)) ? angle : Math.abs(angle);
  }

  private boolean isCloseTo(Call call) {
    Vector2 other = argument(call, 2);
    float epsilon = Scalars.smallEpsilon(call);
    return sameAs(other) || (Math.abs(x - other.x) <= epsilon && Math.abs(y - other.y) <= epsilon);
  }

  private Vector2 map(DoubleUnaryOperator function) {
    return new Vector2((float) function.applyAsDouble(x), (float) function.applyAsDouble(y));
  }

  private Vector2 combine(Vector2 other, DoubleBinaryOperator function) {
    return new Vector2(
        (float) function.applyAsDouble(x, other.x), (float) function.applyAsDouble(y, other.y));
  }

  private Vector2 reduce(Call call, DoubleBinaryOperator choice) {
    Vector2 result = this;
    for (int n = 2; n <= call.count(); n++) {
      result = result.combine(argument(call, n), choice);
    }
    return result;
  }

  /** An operator that takes a number on either side. */
  private static Vector2 scaled(Call call, DoubleBinaryOperator operator) {
    return operand(call, 1).combine(operand(call, 2), operator);
  }

  private static Vector2 operand(Call call, int n) {
    Double number = Values.toNumber(call.get(n));
    return number == null
        ? argument(call, n)
        : new Vector2(number.floatValue(), number.floatValue());
  }
}
