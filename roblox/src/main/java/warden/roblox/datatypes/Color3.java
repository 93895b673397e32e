package warden.roblox.datatypes;

import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Call;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.Results;
import warden.roblox.binding.Datatype;
import warden.roblox.binding.Library;
import warden.roblox.binding.Members;

/** A colour, whose channels run from 0 to 1 but are not clamped. */
public final class Color3 extends Datatype {
  private static final float FULL = 255;

  private static final LuaTable METATABLE =
      new Members<>(Color3.class, "Color3")
          .number("R r", Color3::r)
          .number("G g", Color3::g)
          .number("B b", Color3::b)
          .method("Lerp lerp", (color, call) -> color.lerp(argument(call, 2), call.number(3)))
          .method("ToHSV", (color, call) -> color.toHsv())
          .method("ToHex", (color, call) -> call.heap().string(color.toHex()))
          .metatable();

  private final float r;
  private final float g;
  private final float b;

  public Color3(float r, float g, float b) {
    super(METATABLE);
    this.r = r;
    this.g = g;
    this.b = b;
  }

  public static Color3 fromRgb(int red, int green, int blue) {
    return new Color3(red / FULL, green / FULL, blue / FULL);
  }

  public static Color3 argument(Call call, int n) {
    return call.typed(n, Color3.class, "Color3");
  }

  static LuaTable library(Heap heap) {
    return new Library(heap)
        .function("new", call -> fromChannels(call, 1))
        .function("fromRGB", call -> fromChannels(call, FULL))
        .function("fromHSV", Color3::fromHsv)
        .function("fromHex", Color3::fromHex)
        .function("toHSV", call -> argument(call, 1).toHsv())
        .build();
  }

  /** From the first three arguments, in which {@code full} is the brightest. */
  static Color3 fromChannels(Call call, float full) {
    return new Color3(
        Scalars.floatOrZero(call, 1) / full,
        Scalars.floatOrZero(call, 2) / full,
        Scalars.floatOrZero(call, 3) / full);
  }

  public float r() {
    return r;
  }

  public float g() {
    return g;
  }

  public float b() {
    return b;
  }

  public Color3 lerp(Color3 goal, double alpha) {
    return new Color3(
        Scalars.lerp(r, goal.r, alpha),
        Scalars.lerp(g, goal.g, alpha),
        Scalars.lerp(b, goal.b, alpha));
  }

  /** The nearest colour with eight bits for each channel, which is all that a part keeps. */
  public Color3 quantized() {
    return fromRgb(toByte(r), toByte(g), toByte(b));
  }

  @Override
  public String typeName() {
    return "Color3";
  }

  @Override
  public String display() {
    return String.join(", ", Numerals.brief(r), Numerals.brief(g), Numerals.brief(b));
  }

  @Override
  public String toLuau() {
    boolean hasFractions = r % 1 != 0 || g % 1 != 0 || b % 1 != 0;
    return hasFractions && sameAs(quantized())
        ? Numerals.call("Color3.fromRGB", toByte(r), toByte(g), toByte(b))
        : Numerals.call("Color3.new", r, g, b);
  }

  @Override
  public boolean sameAs(@Nullable Object other) {
    return other instanceof Color3 that && r == that.r && g == that.g && b == that.b;
  }

  private static Color3 fromHsv(Call call) {
    float sector = 6 * Math.clamp(Scalars.argument(call, 1), 0f, 1f);
    float saturation = Scalars.argument(call, 2);
    float value = Scalars.argument(call, 3);
    return new Color3(
        value * (1 - saturation * absence(sector + 5)),
        value * (1 - saturation * absence(sector + 3)),
        value * (1 - saturation * absence(sector + 1)));
  }

  /** How far a channel is from full, in a pure hue: a trapezium around the wheel's six sectors. */
  private static float absence(float sector) {
    float turn = sector % 6;
    return Math.clamp(Math.min(turn, 4 - turn), 0f, 1f);
  }

  /** As in Roblox, pure red has the hue 1, and grey has the hue 0. */
  private Object toHsv() {
    float value = Math.max(r, Math.max(g, b));
    float chroma = value - Math.min(r, Math.min(g, b));
    if (chroma == 0 || value == 0) {
      return Results.of(0.0, 0.0, (double) value);
    }
    float sector;
    if (value == r) {
      sector = (g - b) / chroma + (g > b ? 0 : 6);
    } else {
      sector = value == g ? 2 + (b - r) / chroma : 4 + (r - g) / chroma;
    }
    return Results.of((double) (sector / 6), (double) (chroma / value), (double) value);
  }

  private static Color3 fromHex(Call call) {
    String text = call.string(1).toLatin1();
    String digits = text.startsWith("#") ? text.substring(1) : text;
    if (digits.length() == 3) {
      digits = digits.replaceAll("\\p{XDigit}", "$0$0");
    }
    if (digits.length() != 6 || !digits.chars().allMatch(HexFormat::isHexDigit)) {
      throw call.error("Unable to convert characters to hex value");
    }
    int rgb = HexFormat.fromHexDigits(digits);
    return fromRgb(rgb >> 16, (rgb >> 8) & 0xFF, rgb & 0xFF);
  }

  private String toHex() {
    return HexFormat.of()
        .formatHex(new byte[] {(byte) toByte(r), (byte) toByte(g), (byte) toByte(b)});
  }

  private static int toByte(float channel) {
    return Math.round(Math.clamp(channel, 0f, 1f) * FULL);
  }
}
