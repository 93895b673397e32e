package warden.roblox.datatypes;

import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Call;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaTable;
import warden.roblox.binding.Datatype;
import warden.roblox.binding.Library;
import warden.roblox.binding.Members;

/** A box along the axes, with whole coordinates. */
public final class Region3int16 extends Datatype {
  private static final LuaTable METATABLE =
      new Members<>(Region3int16.class, "Region3int16")
          .property("Min", region -> region.min)
          .property("Max", region -> region.max)
          .metatable();

  private final Vector3int16 min;
  private final Vector3int16 max;

  public Region3int16(Vector3int16 min, Vector3int16 max) {
    super(METATABLE);
    this.min = min;
    this.max = max;
  }

  static LuaTable library(Heap heap) {
    return new Library(heap)
        .function("new", call -> new Region3int16(corner(call, 1), corner(call, 2)))
        .build();
  }

  @Override
  public String typeName() {
    return "Region3int16";
  }

  @Override
  public String display() {
    return min.display() + "; " + max.display();
  }

  @Override
  public String toLuau() {
    return Literals.call("Region3int16.new", min.toLuau(), max.toLuau());
  }

  @Override
  public boolean sameAs(@Nullable Object other) {
    return other instanceof Region3int16 that && min.sameAs(that.min) && max.sameAs(that.max);
  }

  private static Vector3int16 corner(Call call, int n) {
    return n > call.count()
        ? new Vector3int16(0, 0, 0)
        : call.typed(n, Vector3int16.class, "Vector3int16");
  }
}
