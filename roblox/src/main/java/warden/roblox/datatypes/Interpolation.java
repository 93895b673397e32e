package warden.roblox.datatypes;

import org.jspecify.annotations.Nullable;
import warden.luau.runtime.LuaVector;

/** The values that lie between two others, for tweens. */
public final class Interpolation {
  private Interpolation() {}

  /**
   * The value a fraction {@code alpha} of the way from {@code a} to {@code b}, or null if they are
   * not of one type that can be tweened. A boolean or an enum item changes halfway.
   */
  public static @Nullable Object between(Object a, Object b, double alpha) {
    return switch (a) {
      case Double from when b instanceof Double to -> alpha == 1 ? to : from + (to - from) * alpha;
      case LuaVector from when b instanceof LuaVector to -> Vectors.lerp(from, to, alpha);
      case CFrame from when b instanceof CFrame to -> from.lerp(to, alpha);
      case Color3 from when b instanceof Color3 to -> from.lerp(to, alpha);
      case Rect from when b instanceof Rect to -> from.lerp(to, alpha);
      case UDim from when b instanceof UDim to -> from.lerp(to, alpha);
      case UDim2 from when b instanceof UDim2 to -> from.lerp(to, alpha);
      case Vector2 from when b instanceof Vector2 to -> from.lerp(to, alpha);
      case Vector2int16 from when b instanceof Vector2int16 to -> from.lerp(to, alpha);
      case Boolean _ when b instanceof Boolean -> alpha < 0.5 ? a : b;
      case EnumItem from when b instanceof EnumItem to && from.type().equals(to.type()) ->
          alpha < 0.5 ? a : b;
      default -> null;
    };
  }
}
