package warden.roblox.datatypes;

import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Call;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.Metamethod;
import warden.roblox.binding.Datatype;
import warden.roblox.binding.Library;
import warden.roblox.binding.Members;

/** A position or size on screen: a {@link UDim} for each axis. */
public final class UDim2 extends Datatype {
  private static final LuaTable METATABLE =
      new Members<>(UDim2.class, "UDim2")
          .property("X Width", UDim2::x)
          .property("Y Height", UDim2::y)
          .method("Lerp lerp", (size, call) -> size.lerp(argument(call, 2), call.number(3)))
          .operator(
              Metamethod.ADD, call -> argument(call, 1).combine(argument(call, 2), UDim::plus))
          .operator(
              Metamethod.SUB, call -> argument(call, 1).combine(argument(call, 2), UDim::minus))
          .operator(Metamethod.UNM, call -> argument(call, 1).negated())
          .metatable();

  private final UDim x;
  private final UDim y;

  public UDim2(float xScale, double xOffset, float yScale, double yOffset) {
    this(new UDim(xScale, xOffset), new UDim(yScale, yOffset));
  }

  public UDim2(UDim x, UDim y) {
    super(METATABLE);
    this.x = x;
    this.y = y;
  }

  public static UDim2 argument(Call call, int n) {
    return call.typed(n, UDim2.class, "UDim2");
  }

  static LuaTable library(Heap heap) {
    return new Library(heap)
        .function("new", UDim2::create)
        .function(
            "fromScale",
            call -> new UDim2(Scalars.floatOrZero(call, 1), 0, Scalars.floatOrZero(call, 2), 0))
        .function(
            "fromOffset", call -> new UDim2(0, Scalars.orZero(call, 1), 0, Scalars.orZero(call, 2)))
        .build();
  }

  public UDim x() {
    return x;
  }

  public UDim y() {
    return y;
  }

  public UDim2 lerp(UDim2 goal, double alpha) {
    return combine(goal, (from, to) -> from.lerp(to, alpha));
  }

  @Override
  public String typeName() {
    return "UDim2";
  }

  @Override
  public String display() {
    return "{" + x.display() + "}, {" + y.display() + "}";
  }

  @Override
  public String toLuau() {
    return "UDim2.new(" + x.arguments() + ", " + y.arguments() + ")";
  }

  @Override
  public boolean sameAs(@Nullable Object other) {
    return other instanceof UDim2 that && x.sameAs(that.x) && y.sameAs(that.y);
  }

  @Override
  protected int bytes() {
    return 2 * Heap.OBJECT_BYTES;
  }

  private static UDim2 create(Call call) {
    if (call.get(1) instanceof UDim x && call.get(2) instanceof UDim y) {
      return new UDim2(x, y);
    }
    return new UDim2(UDim.fromArguments(call, 1), UDim.fromArguments(call, 3));
  }

  private UDim2 combine(UDim2 other, BiFunction<UDim, UDim, UDim> function) {
    return new UDim2(function.apply(x, other.x), function.apply(y, other.y));
  }

  private UDim2 negated() {
    return new UDim2(x.negated(), y.negated());
  }
}
