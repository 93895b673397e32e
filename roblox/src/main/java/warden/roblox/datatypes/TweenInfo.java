package warden.roblox.datatypes;

import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Call;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.Values;
import warden.roblox.binding.Datatype;
import warden.roblox.binding.Library;
import warden.roblox.binding.Members;

/** How a tween runs. Times are in seconds. */
public final class TweenInfo extends Datatype {
  private static final LuaTable METATABLE =
      new Members<>(TweenInfo.class, "TweenInfo")
          .number("Time", TweenInfo::time)
          .property("EasingStyle", TweenInfo::easingStyle)
          .property("EasingDirection", TweenInfo::easingDirection)
          .number("RepeatCount", TweenInfo::repeatCount)
          .property("Reverses", TweenInfo::reverses)
          .number("DelayTime", TweenInfo::delayTime)
          .metatable();

  private final float time;
  private final EnumItem easingStyle;
  private final EnumItem easingDirection;
  private final int repeatCount;
  private final boolean reverses;
  private final float delayTime;

  public TweenInfo(
      float time,
      EnumItem easingStyle,
      EnumItem easingDirection,
      int repeatCount,
      boolean reverses,
      float delayTime) {
    super(METATABLE);
    this.time = time;
    this.easingStyle = easingStyle;
    this.easingDirection = easingDirection;
    this.repeatCount = repeatCount;
    this.reverses = reverses;
    this.delayTime = delayTime;
  }

  static LuaTable library(Heap heap) {
    return new Library(heap).function("new", TweenInfo::create).build();
  }

  public float time() {
    return time;
  }

  public EnumItem easingStyle() {
    return easingStyle;
  }

  public EnumItem easingDirection() {
    return easingDirection;
  }

  /** Negative for a tween that repeats for ever. */
  public int repeatCount() {
    return repeatCount;
  }

  public boolean reverses() {
    return reverses;
  }

  public float delayTime() {
    return delayTime;
  }

  @Override
  public String typeName() {
    return "TweenInfo";
  }

  @Override
  public String display() {
    return "Time:%s DelayTime:%s RepeatCount:%s Reverses:%s EasingDirection:%s EasingStyle:%s"
        .formatted(
            Numerals.brief(time),
            Numerals.brief(delayTime),
            repeatCount,
            reverses ? "True" : "False",
            easingDirection.name(),
            easingStyle.name());
  }

  @Override
  public String toLuau() {
    return Literals.call(
        "TweenInfo.new",
        Numerals.source(time),
        easingStyle.toLuau(),
        easingDirection.toLuau(),
        Integer.toString(repeatCount),
        Boolean.toString(reverses),
        Numerals.source(delayTime));
  }

  @Override
  public boolean sameAs(@Nullable Object other) {
    return other instanceof TweenInfo that
        && time == that.time
        && easingStyle.equals(that.easingStyle)
        && easingDirection.equals(that.easingDirection)
        && repeatCount == that.repeatCount
        && reverses == that.reverses
        && delayTime == that.delayTime;
  }

  private static TweenInfo create(Call call) {
    if (call.count() > 0 && Values.toNumber(call.get(1)) == null) {
      throw call.error("TweenInfo.new first argument expects a number for time.");
    }
    return new TweenInfo(
        (float) call.number(1, 1),
        EnumItem.argument(call, 2, "EasingStyle", "Quad"),
        EnumItem.argument(call, 3, "EasingDirection", "Out"),
        call.integer(4, 0),
        call.get(5) != null && call.typed(5, Boolean.class, "boolean"),
        (float) call.number(6, 0));
  }
}
