package warden.roblox.datatypes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import org.junit.jupiter.api.Test;
import warden.luau.Luau;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaVector;
import warden.luau.stdlib.TimeSource;
import warden.roblox.binding.HostObject;
import warden.roblox.binding.LazyGlobals;

/** What the rest of the engine uses: source text, flat numbers and interpolation. */
class HostApiTest {
  private final Luau luau = new Luau((_, _) -> {});

  HostApiTest() {
    LazyGlobals lazy = new LazyGlobals(luau.vm().heap(), luau.library());
    Datatypes.install(luau.vm(), luau.library(), lazy, TimeSource.SYSTEM);
  }

  @Test
  void aValueIsWrittenAsTheSourceThatMakesIt() {
    for (String source :
        List.of(
            "Vector3.new(0.1, -math.huge, 0/0)",
            "CFrame.new(1, 2, 3)",
            "Color3.new(1, 0, 0)",
            "Color3.fromRGB(12, 34, 56)",
            "BrickColor.new(\"Bright red\")",
            "BrickColor.new(333)",
            "Content.none",
            "Content.fromUri(\"a\\\"\\\\\\né\")",
            "DateTime.fromUnixTimestampMillis(1700000000123)",
            "Font.new(\"f\", Enum.FontWeight.Bold, Enum.FontStyle.Italic)",
            "PathWaypoint.new(Vector3.new(1, 2, 3), Enum.PathWaypointAction.Jump, \"gap\")",
            "PhysicalProperties.new(Enum.Material.Wood)",
            "TweenInfo.new(0.3, Enum.EasingStyle.Sine, Enum.EasingDirection.In, 2, true, 0)")) {
      assertEquals(source, LuaString.latin1(toLuau(evaluate(source))).toString());
    }
  }

  @Test
  void flatNumbersMakeValues() {
    assertMakes("Vector3.new(1, 2, 3)", 1, 2, 3);
    assertMakes("Vector2.new(1, 0.1)", 1, 0.1);
    assertMakes(
        "CFrame.new(1, 2, 3, 0, 0, 1, 0, 1, 0, -1, 0, 0)", 1, 2, 3, 0, 0, 1, 0, 1, 0, -1, 0, 0);
    assertMakes("Color3.new(0.5, 0, 1)", 0.5, 0, 1);
    assertMakes("BrickColor.new(\"Pastel Blue\")", 11);
    assertMakes("UDim.new(0.5, 16777217)", 0.5, 16777217);
    assertMakes("UDim2.new(0.5, 1, 0.25, 2)", 0.5, 1, 0.25, 2);
    assertMakes("Rect.new(1, 2, 3, 4)", 1, 2, 3, 4);
    assertMakes("Ray.new(Vector3.new(1, 2, 3), Vector3.new(4, 5, 6))", 1, 2, 3, 4, 5, 6);
    assertMakes("Region3.new(Vector3.new(1, 2, 3), Vector3.new(4, 5, 6))", 1, 2, 3, 4, 5, 6);
    assertMakes("NumberRange.new(1, 2)", 1, 2);
    assertMakes(
        "NumberSequence.new({NumberSequenceKeypoint.new(0, 5), NumberSequenceKeypoint.new(1, 6, 2)})",
        0,
        5,
        0,
        1,
        6,
        2);
    assertMakes(
        "ColorSequence.new({ColorSequenceKeypoint.new(0, Color3.new(1, 0, 0)),"
            + " ColorSequenceKeypoint.new(1, Color3.new(0, 0, 1))})",
        0,
        1,
        0,
        0,
        1,
        0,
        0,
        1);
    assertMakes("Vector2int16.new(1, 2)", 1, 2);
    assertMakes("Vector3int16.new(1, 2, 3)", 1, 2, 3);
    assertMakes(
        "Region3int16.new(Vector3int16.new(1, 2, 3), Vector3int16.new(4, 5, 6))", 1, 2, 3, 4, 5, 6);
    assertMakes("Axes.new(Enum.Axis.X, Enum.Axis.Z)", 5);
    assertMakes("Faces.new(Enum.NormalId.Top, Enum.NormalId.Front)", 34);
    assertMakes("PhysicalProperties.new(0.7, 0.3, 0.5, 2, 3, 1)", 0.7, 0.3, 0.5, 2, 3);
    assertNull(Datatypes.fromNumbers("Font", new double[] {1}));
  }

  @Test
  void wrongNumbersAreRefusedInWordsForUsers() {
    assertRefuses("CFrame takes 12 numbers, but got 3", "CFrame", 1, 2, 3);
    assertRefuses("ColorSequence takes 4 numbers for each keypoint, but got 1", "ColorSequence", 0);
    assertRefuses("NumberSequence: requires at least 2 keypoints", "NumberSequence");
    assertRefuses("NumberRange: invalid range", "NumberRange", 2, 1);
    assertRefuses("a mask of Enum.Axis runs from 0 to 7", "Axes", 8);
  }

  @Test
  void tweenableValuesAreInterpolated() {
    assertQuarterWay("2.0", "0", "8");
    assertQuarterWay("Vector3.new(1, 2, 3)", "Vector3.zero", "Vector3.new(4, 8, 12)");
    assertQuarterWay("Vector2.new(1, 2)", "Vector2.zero", "Vector2.new(4, 8)");
    assertQuarterWay("Vector2int16.new(1, 2)", "Vector2int16.new()", "Vector2int16.new(5, 8)");
    assertQuarterWay("CFrame.new(1, 2, 3)", "CFrame.identity", "CFrame.new(4, 8, 12)");
    assertQuarterWay("Color3.new(0.25, 0, 0)", "Color3.new()", "Color3.new(1)");
    assertQuarterWay("UDim.new(0.25, 2)", "UDim.new()", "UDim.new(1, 8)");
    assertQuarterWay("UDim2.new(0, 1, 0, 2)", "UDim2.new()", "UDim2.fromOffset(4, 8)");
    assertQuarterWay("Rect.new(0, 0, 1, 2)", "Rect.new()", "Rect.new(0, 0, 4, 8)");
    assertQuarterWay("false", "false", "true");
    assertQuarterWay("Enum.Axis.X", "Enum.Axis.X", "Enum.Axis.Y");
    assertEquals(true, Interpolation.between(false, true, 1));
    assertNull(Interpolation.between(1.0, Vectors.ZERO, 0.5));
    assertNull(Interpolation.between(LuaString.EMPTY, LuaString.EMPTY, 0.5));
  }

  @Test
  void aSnapshotOfAFontOutlivesChangesToIt() {
    Font font = (Font) evaluate("Font.fromName('Arimo')");
    Font snapshot = font.snapshot();
    luau.library().setField("font", font);
    evaluate("(function() font.Bold = true end)(), nil");
    assertEquals("Bold", font.weight().name());
    assertEquals("Regular", snapshot.weight().name());
  }

  private Object evaluate(String expression) {
    return luau.run(("return " + expression).getBytes(UTF_8), "test", luau.library())[0];
  }

  private static String toLuau(Object value) {
    return switch (value) {
      case LuaVector vector -> Vector3.toLuau(vector);
      case HostObject object -> object.toLuau();
      default -> value.toString();
    };
  }

  private void assertMakes(String source, double... numbers) {
    assertEquals(
        source, toLuau(Datatypes.fromNumbers(source.substring(0, source.indexOf('.')), numbers)));
    assertEquals(source, toLuau(evaluate(source)));
  }

  private static void assertRefuses(String message, String type, double... numbers) {
    assertEquals(
        message,
        assertThrows(IllegalArgumentException.class, () -> Datatypes.fromNumbers(type, numbers))
            .getMessage());
  }

  private void assertQuarterWay(String expected, String from, String to) {
    assertEquals(expected, toLuau(Interpolation.between(evaluate(from), evaluate(to), 0.25)));
  }
}
