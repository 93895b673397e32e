package warden.roblox.datatypes;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Call;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.Values;
import warden.roblox.binding.Datatype;
import warden.roblox.binding.Library;
import warden.roblox.binding.Members;

/** One of a fixed list of named colours. */
public final class BrickColor extends Datatype {
  private static final int PALETTE_SIZE = 128;
  private static final int MEDIUM_STONE_GREY = 194;

  /** Roblox multiplies by this, so a channel can be one bit away from {@code Color3.fromRGB}'s. */
  private static final float PER_STEP = 1f / 255;

  private static final LuaTable METATABLE =
      new Members<>(BrickColor.class, "BrickColor")
          .number("Number number", BrickColor::number)
          .property("Name name", brick -> brick.name)
          .property("Color", BrickColor::color)
          .number("r", brick -> brick.color.r())
          .number("g", brick -> brick.color.g())
          .number("b", brick -> brick.color.b())
          .metatable();

  private static final List<BrickColor> ALL = new ArrayList<>();
  private static final Map<Integer, BrickColor> BY_NUMBER = new HashMap<>();
  private static final Map<String, BrickColor> BY_NAME = new HashMap<>();
  private static final BrickColor[] PALETTE = new BrickColor[PALETTE_SIZE];

  static {
    for (String[] row : Figures.rows("brick-colors.csv")) {
      Color3 color = new Color3(channel(row[2]), channel(row[3]), channel(row[4]));
      BrickColor brick = new BrickColor(Integer.parseInt(row[0]), row[1], color);
      ALL.add(brick);
      BY_NUMBER.put(brick.number, brick);
      // A few names are used twice.
      BY_NAME.putIfAbsent(row[1], brick);
      if (!row[5].isEmpty()) {
        PALETTE[Integer.parseInt(row[5])] = brick;
      }
    }
  }

  private static final BrickColor DEFAULT =
      Objects.requireNonNull(BY_NUMBER.get(MEDIUM_STONE_GREY));

  private final int number;
  private final LuaString name;
  private final Color3 color;

  private BrickColor(int number, String name, Color3 color) {
    super(METATABLE);
    this.number = number;
    this.name = LuaString.latin1(name);
    this.color = color;
  }

  /** Medium stone grey if there is no such colour. */
  public static BrickColor ofNumber(int number) {
    return BY_NUMBER.getOrDefault(number, DEFAULT);
  }

  /** Medium stone grey if there is no such colour. */
  public static BrickColor ofName(String name) {
    return BY_NAME.getOrDefault(name, DEFAULT);
  }

  /** By the sum of the differences in each channel. */
  public static BrickColor nearest(Color3 color) {
    BrickColor nearest = DEFAULT;
    float least = Float.POSITIVE_INFINITY;
    for (BrickColor brick : ALL) {
      float distance =
          Math.abs(brick.color.r() - color.r())
              + Math.abs(brick.color.g() - color.g())
              + Math.abs(brick.color.b() - color.b());
      if (distance < least) {
        least = distance;
        nearest = brick;
      }
    }
    return nearest;
  }

  static LuaTable library(Heap heap) {
    return new Library(heap)
        .function("new", BrickColor::create)
        .function("New", BrickColor::create)
        .function("palette", BrickColor::fromPalette)
        .function("random", call -> random())
        .function("Random", call -> random())
        .function("White", call -> ofName("White"))
        .function("Gray", call -> DEFAULT)
        .function("DarkGray", call -> ofName("Dark stone grey"))
        .function("Black", call -> ofName("Black"))
        .function("Red", call -> ofName("Bright red"))
        .function("Yellow", call -> ofName("Bright yellow"))
        .function("Green", call -> ofName("Dark green"))
        .function("Blue", call -> ofName("Bright blue"))
        .build();
  }

  public int number() {
    return number;
  }

  public String name() {
    return name.toLatin1();
  }

  public Color3 color() {
    return color;
  }

  @Override
  public String typeName() {
    return "BrickColor";
  }

  @Override
  public String display() {
    return name();
  }

  @Override
  public String toLuau() {
    return "BrickColor.new(" + (sameAs(ofName(name())) ? '"' + name() + '"' : number) + ")";
  }

  @Override
  public boolean sameAs(@Nullable Object other) {
    return other instanceof BrickColor that && number == that.number;
  }

  private static float channel(String steps) {
    return Integer.parseInt(steps) * PER_STEP;
  }

  private static BrickColor create(Call call) {
    if (call.count() > 1) {
      return nearest(Color3.fromChannels(call, 1));
    }
    return switch (call.get(1)) {
      case Double number -> ofNumber(Values.toInt(number));
      case LuaString name -> ofName(name.toLatin1());
      case null, default -> nearest(Color3.argument(call, 1));
    };
  }

  private static BrickColor fromPalette(Call call) {
    int index = call.integer(1);
    if (index < 0 || index >= PALETTE_SIZE) {
      throw call.argumentError(1, "palette index out of bounds");
    }
    return PALETTE[index];
  }

  private static BrickColor random() {
    return PALETTE[ThreadLocalRandom.current().nextInt(PALETTE_SIZE)];
  }
}
