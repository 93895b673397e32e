package warden.roblox.datatypes;

import warden.luau.runtime.Call;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaTable;
import warden.roblox.binding.Library;
import warden.roblox.binding.Members;

/** The settings of a search for the parts in a volume. */
public final class OverlapParams extends QueryParams {
  private static final float GREATEST_TOLERANCE = 0.05f;
  private static final LuaTable METATABLE =
      members(OverlapParams.class, "OverlapParams")
          .number("MaxParts", params -> params.maxParts)
          .setter("MaxParts", (params, call) -> params.maxParts = call.integer(Members.ASSIGNED))
          .number("Tolerance", params -> params.tolerance)
          .setter("Tolerance", OverlapParams::setTolerance)
          .metatable();

  private int maxParts;
  private float tolerance;

  private OverlapParams(Heap heap) {
    super(METATABLE, heap);
  }

  static LuaTable library(Heap heap) {
    return new Library(heap).function("new", call -> new OverlapParams(heap)).build();
  }

  @Override
  public String typeName() {
    return "OverlapParams";
  }

  @Override
  String settings() {
    return "MaxParts=" + maxParts + ", Tolerance=" + Numerals.brief(tolerance);
  }

  private void setTolerance(Call call) {
    tolerance = Math.clamp(Scalars.argument(call, Members.ASSIGNED), 0f, GREATEST_TOLERANCE);
  }
}
