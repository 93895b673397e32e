package warden.roblox.datatypes;

import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaTable;
import warden.roblox.binding.Library;
import warden.roblox.binding.Members;

/** A colour at one time. */
public final class ColorSequenceKeypoint extends Keypoint {
  private static final String TYPE = "ColorSequenceKeypoint";
  private static final LuaTable METATABLE =
      new Members<>(ColorSequenceKeypoint.class, TYPE)
          .number("Time", point -> point.time)
          .property("Value", point -> point.color)
          .metatable();

  private final float time;
  private final Color3 color;

  public ColorSequenceKeypoint(float time, Color3 color) {
    super(METATABLE);
    this.time = time;
    this.color = color;
  }

  static LuaTable library(Heap heap) {
    return new Library(heap)
        .function(
            "new",
            call -> new ColorSequenceKeypoint(Scalars.argument(call, 1), Color3.argument(call, 2)))
        .build();
  }

  @Override
  public float time() {
    return time;
  }

  @Override
  public String typeName() {
    return TYPE;
  }

  /** The last number is an envelope, which scripts cannot set. */
  @Override
  public String display() {
    return Numerals.spaced(time, color.r(), color.g(), color.b(), 0);
  }

  @Override
  public String toLuau() {
    return Literals.call(TYPE + ".new", Numerals.source(time), color.toLuau());
  }

  @Override
  public boolean sameAs(@Nullable Object other) {
    return other instanceof ColorSequenceKeypoint that
        && time == that.time
        && color.sameAs(that.color);
  }
}
