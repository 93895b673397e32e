package warden.roblox.datatypes;

import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Call;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.Metamethod;
import warden.luau.runtime.Values;
import warden.roblox.binding.Datatype;
import warden.roblox.binding.Library;
import warden.roblox.binding.Members;

/** A length on screen: a fraction of the parent's, and whole pixels. */
public final class UDim extends Datatype {
  private static final LuaTable METATABLE =
      new Members<>(UDim.class, "UDim")
          .number("Scale", UDim::scale)
          .number("Offset", UDim::offset)
          .operator(Metamethod.ADD, call -> argument(call, 1).plus(argument(call, 2)))
          .operator(Metamethod.SUB, call -> argument(call, 1).minus(argument(call, 2)))
          .operator(Metamethod.UNM, call -> argument(call, 1).negated())
          .metatable();

  private final float scale;
  private final int offset;

  /** Drops the fraction of {@code offset}. */
  public UDim(float scale, double offset) {
    super(METATABLE);
    this.scale = scale;
    this.offset = Values.toInt(offset);
  }

  public static UDim argument(Call call, int n) {
    return call.typed(n, UDim.class, "UDim");
  }

  static LuaTable library(Heap heap) {
    return new Library(heap).function("new", call -> fromArguments(call, 1)).build();
  }

  /** From a scale at {@code n}, and an offset after it. */
  static UDim fromArguments(Call call, int n) {
    return new UDim(Scalars.floatOrZero(call, n), Scalars.orZero(call, n + 1));
  }

  public float scale() {
    return scale;
  }

  public int offset() {
    return offset;
  }

  public UDim lerp(UDim goal, double alpha) {
    return new UDim(
        Scalars.lerp(scale, goal.scale, alpha), Scalars.lerp(offset, goal.offset, alpha));
  }

  UDim plus(UDim other) {
    return new UDim(scale + other.scale, offset + other.offset);
  }

  UDim minus(UDim other) {
    return plus(other.negated());
  }

  UDim negated() {
    return new UDim(-scale, -offset);
  }

  /** The scale and the offset, as Luau source. */
  String arguments() {
    return Numerals.source(scale) + ", " + offset;
  }

  @Override
  public String typeName() {
    return "UDim";
  }

  @Override
  public String display() {
    return Numerals.precise(scale) + ", " + offset;
  }

  @Override
  public String toLuau() {
    return "UDim.new(" + arguments() + ")";
  }

  @Override
  public boolean sameAs(@Nullable Object other) {
    return other instanceof UDim that && scale == that.scale && offset == that.offset;
  }
}
