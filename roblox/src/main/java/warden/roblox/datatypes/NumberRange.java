package warden.roblox.datatypes;

import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Call;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaTable;
import warden.roblox.binding.Datatype;
import warden.roblox.binding.Library;
import warden.roblox.binding.Members;

/** A least and a greatest number. */
public final class NumberRange extends Datatype {
  private static final LuaTable METATABLE =
      new Members<>(NumberRange.class, "NumberRange")
          .number("Min", NumberRange::min)
          .number("Max", NumberRange::max)
          .metatable();

  private final float min;
  private final float max;

  /**
   * Makes a range.
   *
   * @throws IllegalArgumentException if {@code min} is the greater
   */
  public NumberRange(float min, float max) {
    super(METATABLE);
    if (min > max) {
      throw new InvalidValue("NumberRange: invalid range");
    }
    this.min = min;
    this.max = max;
  }

  static LuaTable library(Heap heap) {
    return new Library(heap)
        .function("new", InvalidValue.raisedInLuau(NumberRange::create))
        .build();
  }

  public float min() {
    return min;
  }

  public float max() {
    return max;
  }

  @Override
  public String typeName() {
    return "NumberRange";
  }

  @Override
  public String display() {
    return Numerals.spaced(min, max);
  }

  @Override
  public String toLuau() {
    return Numerals.call("NumberRange.new", min, max);
  }

  @Override
  public boolean sameAs(@Nullable Object other) {
    return other instanceof NumberRange that && min == that.min && max == that.max;
  }

  private static NumberRange create(Call call) {
    float min = Scalars.argument(call, 1);
    return new NumberRange(min, (float) call.number(2, min));
  }
}
