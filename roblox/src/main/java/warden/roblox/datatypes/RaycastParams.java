package warden.roblox.datatypes;

import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaTable;
import warden.roblox.binding.Library;

/** The settings of a raycast. */
public final class RaycastParams extends QueryParams {
  private static final LuaTable METATABLE =
      members(RaycastParams.class, "RaycastParams")
          .property("IgnoreWater", params -> params.ignoreWater)
          .setter("IgnoreWater", (params, call) -> params.ignoreWater = assignedFlag(call))
          .metatable();

  private boolean ignoreWater;

  private RaycastParams(Heap heap) {
    super(METATABLE, heap);
  }

  static LuaTable library(Heap heap) {
    return new Library(heap).function("new", call -> new RaycastParams(heap)).build();
  }

  @Override
  public String typeName() {
    return "RaycastParams";
  }

  @Override
  String settings() {
    return "IgnoreWater=" + ignoreWater;
  }
}
