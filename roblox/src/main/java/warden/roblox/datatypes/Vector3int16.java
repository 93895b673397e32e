package warden.roblox.datatypes;

import warden.luau.runtime.Call;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaTable;
import warden.roblox.binding.Library;

/** Three 16-bit integers. */
public final class Vector3int16 extends ShortVector {
  private static final LuaTable METATABLE =
      members(Vector3int16.class, "Vector3int16").number("Z z", v -> v.component(2)).metatable();

  public Vector3int16(double x, double y, double z) {
    super(METATABLE, x, y, z);
  }

  static LuaTable library(Heap heap) {
    return new Library(heap).function("new", Vector3int16::create).build();
  }

  @Override
  public String typeName() {
    return "Vector3int16";
  }

  @Override
  ShortVector with(double[] components) {
    return new Vector3int16(components[0], components[1], components[2]);
  }

  private static Vector3int16 create(Call call) {
    return new Vector3int16(
        Scalars.orZero(call, 1), Scalars.orZero(call, 2), Scalars.orZero(call, 3));
  }
}
