package warden.roblox.datatypes;

import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Call;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaTable;
import warden.roblox.binding.Library;
import warden.roblox.binding.Members;

/** A value at one time, and how far it may stray. */
public final class NumberSequenceKeypoint extends Keypoint {
  private static final String TYPE = "NumberSequenceKeypoint";
  private static final LuaTable METATABLE =
      new Members<>(NumberSequenceKeypoint.class, TYPE)
          .number("Time", point -> point.time)
          .number("Value", point -> point.value)
          .number("Envelope", point -> point.envelope)
          .metatable();

  private final float time;
  private final float value;
  private final float envelope;

  /** Throws {@link IllegalArgumentException} if {@code envelope} is negative. */
  public NumberSequenceKeypoint(float time, float value, float envelope) {
    super(METATABLE);
    if (envelope < 0) {
      throw new InvalidValue(TYPE + ": envelope must be non-negative");
    }
    this.time = time;
    this.value = value;
    this.envelope = envelope;
  }

  static LuaTable library(Heap heap) {
    return new Library(heap)
        .function("new", InvalidValue.raisedInLuau(NumberSequenceKeypoint::create))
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

  @Override
  public String display() {
    return Numerals.spaced(time, value, envelope);
  }

  @Override
  public String toLuau() {
    return envelope == 0
        ? Numerals.call(TYPE + ".new", time, value)
        : Numerals.call(TYPE + ".new", time, value, envelope);
  }

  @Override
  public boolean sameAs(@Nullable Object other) {
    return other instanceof NumberSequenceKeypoint that
        && time == that.time
        && value == that.value
        && envelope == that.envelope;
  }

  private static NumberSequenceKeypoint create(Call call) {
    return new NumberSequenceKeypoint(
        Scalars.argument(call, 1), Scalars.argument(call, 2), (float) call.number(3, 0));
  }
}
