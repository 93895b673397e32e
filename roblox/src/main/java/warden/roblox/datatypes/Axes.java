package warden.roblox.datatypes;

import java.util.List;
import warden.luau.runtime.Call;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaTable;
import warden.roblox.binding.Library;
import warden.roblox.binding.Members;

/** A set of axes. A face stands for the axis that it lies on. */
public final class Axes extends FlagSet {
  private static final List<String> NAMES = List.of("X", "Y", "Z");
  private static final LuaTable METATABLE =
      new Members<>(Axes.class, "Axes")
          .property("X Right Left", axes -> axes.has(0))
          .property("Y Top Bottom", axes -> axes.has(1))
          .property("Z Back Front", axes -> axes.has(2))
          .metatable();

  /** X is 1, Y is 2 and Z is 4. */
  public Axes(int mask) {
    super(METATABLE, "Axis", NAMES, mask);
  }

  static LuaTable library(Heap heap) {
    return new Library(heap).function("new", Axes::create).build();
  }

  @Override
  public String typeName() {
    return "Axes";
  }

  private static Axes create(Call call) {
    int faces = maskOf(call, "NormalId");
    return new Axes(maskOf(call, "Axis") | (faces & 0b111) | (faces >> 3));
  }
}
