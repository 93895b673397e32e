package warden.roblox.datatypes;

import java.util.List;
import warden.luau.runtime.Call;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaTable;
import warden.roblox.binding.Library;

/** A gradient of colours. */
public final class ColorSequence extends Sequence<ColorSequenceKeypoint> {
  private static final String TYPE = "ColorSequence";
  private static final LuaTable METATABLE = metatable(ColorSequence.class, TYPE);

  /** Throws {@link IllegalArgumentException} unless 2 to 20 keypoints run from time 0 to 1. */
  public ColorSequence(List<ColorSequenceKeypoint> keypoints) {
    super(METATABLE, TYPE, keypoints);
  }

  static LuaTable library(Heap heap) {
    return new Library(heap)
        .function("new", InvalidValue.raisedInLuau(ColorSequence::create))
        .build();
  }

  @Override
  public String typeName() {
    return TYPE;
  }

  private static ColorSequence create(Call call) {
    if (!(call.get(1) instanceof Color3 first)) {
      return new ColorSequence(keypointsIn(call, ColorSequenceKeypoint.class, TYPE));
    }
    Color3 last = call.get(2) == null ? first : Color3.argument(call, 2);
    return new ColorSequence(
        List.of(new ColorSequenceKeypoint(0, first), new ColorSequenceKeypoint(1, last)));
  }
}
