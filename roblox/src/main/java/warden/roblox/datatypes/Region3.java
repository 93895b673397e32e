package warden.roblox.datatypes;

import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Call;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.LuaVector;
import warden.luau.runtime.Values;
import warden.roblox.binding.Datatype;
import warden.roblox.binding.Library;
import warden.roblox.binding.Members;

/** A box along the axes. Its corners are kept as given, so its size can be negative. */
public final class Region3 extends Datatype {
  private static final LuaTable METATABLE =
      new Members<>(Region3.class, "Region3")
          .property("CFrame", Region3::center)
          .property("Size", Region3::size)
          .method("ExpandToGrid", Region3::expandedToGrid)
          .metatable();

  private final LuaVector min;
  private final LuaVector max;

  public Region3(LuaVector min, LuaVector max) {
    super(METATABLE);
    this.min = min;
    this.max = max;
  }

  static LuaTable library(Heap heap) {
    return new Library(heap)
        .function("new", call -> new Region3(Vector3.orZero(call, 1), Vector3.orZero(call, 2)))
        .build();
  }

  public CFrame center() {
    return CFrame.IDENTITY.withPosition(Vectors.scale(Vectors.add(min, max), 0.5f));
  }

  public LuaVector size() {
    return Vectors.subtract(max, min);
  }

  @Override
  public String typeName() {
    return "Region3";
  }

  @Override
  public String display() {
    return center().display() + "; " + Vectors.display(size());
  }

  @Override
  public String toLuau() {
    return Literals.call("Region3.new", Vector3.toLuau(min), Vector3.toLuau(max));
  }

  @Override
  public boolean sameAs(@Nullable Object other) {
    return other instanceof Region3 that
        && Values.rawEquals(min, that.min)
        && Values.rawEquals(max, that.max);
  }

  private Region3 expandedToGrid(Call call) {
    float step = Scalars.argument(call, 2);
    if (!(step > 0)) {
      throw call.argumentError(2, "resolution must be a positive number");
    }
    return new Region3(
        Vectors.map(min, low -> Math.floor((float) low / step) * step),
        Vectors.map(max, high -> Math.ceil((float) high / step) * step));
  }
}
