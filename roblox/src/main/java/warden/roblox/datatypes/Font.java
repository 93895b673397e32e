package warden.roblox.datatypes;

import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Call;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaTable;
import warden.roblox.binding.Datatype;
import warden.roblox.binding.Library;
import warden.roblox.binding.Members;

/** A typeface. As in Roblox, scripts can change one in place: see {@link #snapshot}. */
public final class Font extends Datatype {
  private static final String WEIGHT = "FontWeight";
  private static final String STYLE = "FontStyle";
  private static final int SEMI_BOLD = 600;
  private static final Pattern FAMILY_NAME = Pattern.compile("[\\w-]+");

  private static final LuaTable METATABLE =
      new Members<>(Font.class, "Font")
          .property("Family", font -> font.family)
          .property("Weight", Font::weight)
          .property("Style", Font::style)
          .property("Bold", font -> font.weight.value() >= SEMI_BOLD)
          .setter("Family", (font, call) -> font.family = call.string(Members.ASSIGNED))
          .setter(
              "Weight",
              (font, call) -> font.weight = EnumItem.argument(call, Members.ASSIGNED, WEIGHT))
          .setter(
              "Style",
              (font, call) -> font.style = EnumItem.argument(call, Members.ASSIGNED, STYLE))
          .setter("Bold", Font::setBold)
          .metatable();

  private LuaString family;
  private EnumItem weight;
  private EnumItem style;

  public Font(String family, EnumItem weight, EnumItem style) {
    this(LuaString.utf8(family), weight, style);
  }

  private Font(LuaString family, EnumItem weight, EnumItem style) {
    super(METATABLE);
    this.family = family;
    this.weight = weight;
    this.style = style;
  }

  /** The face of an {@code Enum.Font}, or null for {@code Unknown}. */
  public static @Nullable Font ofEnum(EnumItem font) {
    String[] face = LegacyFaces.BY_NAME.get(font.name());
    return face == null
        ? null
        : new Font(builtIn(face[1]), EnumItem.of(WEIGHT, face[2]), EnumItem.of(STYLE, face[3]));
  }

  static LuaTable library(Heap heap) {
    return new Library(heap)
        .function("new", call -> styled(call.string(1), call))
        .function("fromId", call -> styled(Content.assetUri(call), call))
        .function("fromName", Font::fromName)
        .function("fromEnum", Font::fromEnum)
        .build();
  }

  public String family() {
    return family.toString();
  }

  public EnumItem weight() {
    return weight;
  }

  public EnumItem style() {
    return style;
  }

  @Override
  public Font snapshot() {
    return new Font(family, weight, style);
  }

  @Override
  public String typeName() {
    return "Font";
  }

  @Override
  public String display() {
    return "Font { Family = %s, Weight = %s, Style = %s }"
        .formatted(family.toLatin1(), weight.name(), style.name());
  }

  @Override
  public String toLuau() {
    return Literals.call("Font.new", Literals.quoted(family), weight.toLuau(), style.toLuau());
  }

  @Override
  public boolean sameAs(@Nullable Object other) {
    return other instanceof Font that
        && family.equals(that.family)
        && weight.equals(that.weight)
        && style.equals(that.style);
  }

  private void setBold(Call call) {
    boolean bold = call.typed(Members.ASSIGNED, Boolean.class, "boolean");
    weight = EnumItem.of(WEIGHT, bold ? "Bold" : "Regular");
  }

  private static String builtIn(String name) {
    return "rbxasset://fonts/families/" + name + ".json";
  }

  private static Font styled(LuaString family, Call call) {
    return new Font(
        family,
        EnumItem.argument(call, 2, WEIGHT, "Regular"),
        EnumItem.argument(call, 3, STYLE, "Normal"));
  }

  private static Font fromName(Call call) {
    String name = call.string(1).toLatin1();
    if (!FAMILY_NAME.matcher(name).matches()) {
      throw call.argumentError(1, "a font's name has only letters, digits, '_' and '-'");
    }
    return styled(call.heap().string(builtIn(name)), call);
  }

  private static Font fromEnum(Call call) {
    EnumItem item = EnumItem.argument(call, 1, "Font");
    Font font = ofEnum(item);
    if (font == null) {
      throw call.argumentError(1, item.display() + " has no font face");
    }
    return font;
  }

  /** Read when it is first needed. */
  private static final class LegacyFaces {
    static final Map<String, String[]> BY_NAME =
        Figures.rows("fonts.csv").stream().collect(Collectors.toMap(row -> row[0], row -> row));
  }
}
