package warden.roblox.classes;

import java.util.List;
import java.util.Objects;
import warden.luau.runtime.LuaString;
import warden.roblox.datatypes.EnumItem;
import warden.roblox.datatypes.Font;
import warden.roblox.instances.Emulation;
import warden.roblox.instances.Instance;

/** The properties of user interfaces that stand for one another. Layout is not emulated. */
final class Guis {
  private static final String FONT = "Font";
  private static final String FACE = "FontFace";
  private static final String INSETS = "ScreenInsets";
  private static final List<String> CORNERS =
      List.of("TopLeftRadius", "TopRightRadius", "BottomRightRadius", "BottomLeftRadius");

  private Guis() {}

  static void defineText(Emulation text) {
    text.defaultValue(FONT, EnumItem.of(FONT, "Legacy"))
        .setter(FONT, (self, font) -> setFont(self, (EnumItem) Objects.requireNonNull(font)))
        .setter(FACE, (self, face) -> setFace(self, (Font) Objects.requireNonNull(face)))
        .derive(
            "FontSize",
            "TextSize",
            (_, size) -> fontSize((Double) size),
            (_, item) -> pixels((EnumItem) item))
        .derive("ContentText", "Text", (_, written) -> written, null)
        .getter("ContentText", Guis::contentText)
        .setter(
            "Transparency",
            (self, value) -> {
              self.set("BackgroundTransparency", value);
              self.set("TextTransparency", value);
            })
        .afterChange(
            "TextScaled",
            self -> {
              if (Properties.flag(self, "TextScaled")) {
                self.set("TextWrapped", true);
              }
            });
  }

  static void defineScreen(Emulation screen) {
    EnumItem belowBar = EnumItem.of(INSETS, "CoreUISafeInsets");
    screen.derive(
        "IgnoreGuiInset",
        INSETS,
        (_, insets) -> !insets.equals(belowBar),
        (self, ignore) -> {
          if (!(Boolean) ignore) {
            return belowBar;
          }
          Object insets = Properties.value(self, INSETS);
          return insets.equals(belowBar) ? EnumItem.of(INSETS, "DeviceSafeInsets") : insets;
        });
  }

  static void defineCorner(Emulation corner) {
    corner
        .derive("CornerRadius", CORNERS.getFirst(), (_, radius) -> radius, null)
        .setter("CornerRadius", (self, radius) -> CORNERS.forEach(each -> self.set(each, radius)));
  }

  private static void setFont(Instance text, EnumItem font) {
    Font face = Font.ofEnum(font);
    if (face == null) {
      throw text.world().error("Font cannot be set to " + font.display() + "; set FontFace");
    }
    Properties.storeBoth(text, FONT, font, FACE, face);
  }

  /** Some faces have two names, so the present one stays if it fits. */
  private static void setFace(Instance text, Font face) {
    EnumItem font = (EnumItem) Properties.value(text, FONT);
    if (!face.sameAs(Font.ofEnum(font))) {
      font =
          font.type().items().stream()
              .filter(item -> face.sameAs(Font.ofEnum(item)))
              .findFirst()
              .orElseGet(() -> EnumItem.of(FONT, "Unknown"));
    }
    Properties.storeBoth(text, FONT, font, FACE, face);
  }

  /** The smallest that is no smaller than {@code size}, or else the largest. */
  private static EnumItem fontSize(double size) {
    EnumItem best = EnumItem.of("FontSize", "Size96");
    for (EnumItem item : best.type().items()) {
      if (pixels(item) >= size && pixels(item) < pixels(best)) {
        best = item;
      }
    }
    return best;
  }

  private static double pixels(EnumItem fontSize) {
    return Double.parseDouble(fontSize.name().substring("Size".length()));
  }

  private static Object contentText(Instance text) {
    LuaString written = (LuaString) Properties.value(text, "Text");
    if (Properties.flag(text, "RichText")
        && written.toLatin1().chars().anyMatch(c -> c == '<' || c == '&')) {
      throw text.world().notEmulated("The ContentText of rich text");
    }
    return written;
  }
}
