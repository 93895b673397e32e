package warden.roblox.datatypes;

import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaTable;
import warden.roblox.binding.Library;

/** Two 16-bit integers. */
public final class Vector2int16 extends ShortVector {
  private static final LuaTable METATABLE = members(Vector2int16.class, "Vector2int16").metatable();

  public Vector2int16(double x, double y) {
    super(METATABLE, x, y);
  }

  static LuaTable library(Heap heap) {
    return new Library(heap)
        .function("new", call -> new Vector2int16(Scalars.orZero(call, 1), Scalars.orZero(call, 2)))
        .build();
  }

  @Override
  public String typeName() {
    return "Vector2int16";
  }

  @Override
  ShortVector with(double[] components) {
    return new Vector2int16(components[0], components[1]);
  }
}
