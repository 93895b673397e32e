package warden.roblox.datatypes;

import java.util.List;
import warden.luau.runtime.Call;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.Values;
import warden.roblox.binding.Library;

/** A number that changes over time. */
public final class NumberSequence extends Sequence<NumberSequenceKeypoint> {
  private static final String TYPE = "NumberSequence";
  private static final LuaTable METATABLE = metatable(NumberSequence.class, TYPE);

  /** Throws {@link IllegalArgumentException} unless 2 to 20 keypoints run from time 0 to 1. */
  public NumberSequence(List<NumberSequenceKeypoint> keypoints) {
    super(METATABLE, TYPE, keypoints);
  }

  static LuaTable library(Heap heap) {
    return new Library(heap)
        .function("new", InvalidValue.raisedInLuau(NumberSequence::create))
        .build();
  }

  @Override
  public String typeName() {
    return TYPE;
  }

  private static NumberSequence create(Call call) {
    if (Values.toNumber(call.get(1)) == null) {
      return new NumberSequence(keypointsIn(call, NumberSequenceKeypoint.class, TYPE));
    }
    float first = Scalars.argument(call, 1);
    float last = (float) call.number(2, first);
    return new NumberSequence(
        List.of(new NumberSequenceKeypoint(0, first, 0), new NumberSequenceKeypoint(1, last, 0)));
  }
}
