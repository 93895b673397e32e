package warden.roblox.datatypes;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Builtin;
import warden.luau.runtime.Call;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaError;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.Metamethod;
import warden.luau.runtime.Vm;
import warden.luau.stdlib.TimeSource;
import warden.roblox.binding.LazyGlobals;
import warden.roblox.binding.Members;

/** Gives a VM Roblox's datatypes. A type's classes are loaded when a script first names it. */
public final class Datatypes {
  private static final List<String> GLOBALS =
      List.of(
          "Axes",
          "BrickColor",
          "CFrame",
          "Color3",
          "ColorSequence",
          "ColorSequenceKeypoint",
          "Content",
          "DateTime",
          "Faces",
          "Font",
          "NumberRange",
          "NumberSequence",
          "NumberSequenceKeypoint",
          "OverlapParams",
          "PathWaypoint",
          "PhysicalProperties",
          "Random",
          "Ray",
          "RaycastParams",
          "Rect",
          "Region3",
          "Region3int16",
          "TweenInfo",
          "UDim",
          "UDim2",
          "Vector2",
          "Vector2int16",
          "Vector3",
          "Vector3int16");

  private static final List<String> GLOBALS_NOT_EMULATED =
      List.of(
          "CatalogSearchParams",
          "DockWidgetPluginGuiInfo",
          "FloatCurveKey",
          "Path2DControlPoint",
          "RotationCurveKey",
          "SecurityCapabilities",
          "SharedTable",
          "User",
          "ValueCurveKey");

  // Here and in install, a method reference would load its class at once.
  private static final LuaTable VECTOR_METATABLE =
      Members.lockedMetatable(
          Map.of(
              Metamethod.INDEX, call -> Vector3.member(call),
              Metamethod.NEW_INDEX,
                  call -> {
                    throw Members.readOnlyMember(call);
                  }));

  private Datatypes() {}

  /** Also adds Roblox's functions to {@code utf8} and {@code debug}, so they must not be frozen. */
  public static void install(Vm vm, LuaTable library, LazyGlobals lazy, TimeSource time) {
    vm.setVectorType("Vector3", VECTOR_METATABLE);
    for (List<String> names : List.of(GLOBALS, GLOBALS_NOT_EMULATED)) {
      for (String name : names) {
        lazy.define(name, () -> table(name, vm.heap(), time));
      }
    }
    lazy.define("Enum", () -> Enums.GLOBAL);
    LuaTable utf8 = standardLibrary(library, "utf8");
    Builtin.define(utf8, "graphemes", call -> Utf8Additions.graphemes(call));
    Builtin.define(utf8, "nfcnormalize", call -> Utf8Additions.composed(call));
    Builtin.define(utf8, "nfdnormalize", call -> Utf8Additions.decomposed(call));
    DebugAdditions.install(standardLibrary(library, "debug"));
  }

  /**
   * A value from the flat numbers of Roblox's data formats, or null if {@code type} has no such
   * form. A sequence lists time, value and envelope, or time, red, green and blue, for each
   * keypoint. {@code Axes} and {@code Faces} are one bit mask.
   *
   * @throws IllegalArgumentException with a message for users, if the numbers make no such value
   */
  public static @Nullable Object fromNumbers(String type, double[] numbers) {
    return new FlatNumbers(type, numbers).toValue();
  }

  static LuaError notEmulated(Call call, String what) {
    return call.error(what + " is not emulated: run this code in Studio");
  }

  private static LuaTable standardLibrary(LuaTable library, String name) {
    return (LuaTable) Objects.requireNonNull(library.get(LuaString.name(name)));
  }

  private static LuaTable table(String name, Heap heap, TimeSource time) {
    return switch (name) {
      case "Axes" -> Axes.library(heap);
      case "BrickColor" -> BrickColor.library(heap);
      case "CFrame" -> CFrameMembers.library(heap);
      case "Color3" -> Color3.library(heap);
      case "ColorSequence" -> ColorSequence.library(heap);
      case "ColorSequenceKeypoint" -> ColorSequenceKeypoint.library(heap);
      case "Content" -> Content.library(heap);
      case "DateTime" -> DateTime.library(heap, time);
      case "Faces" -> Faces.library(heap);
      case "Font" -> Font.library(heap);
      case "NumberRange" -> NumberRange.library(heap);
      case "NumberSequence" -> NumberSequence.library(heap);
      case "NumberSequenceKeypoint" -> NumberSequenceKeypoint.library(heap);
      case "OverlapParams" -> OverlapParams.library(heap);
      case "PathWaypoint" -> PathWaypoint.library(heap);
      case "PhysicalProperties" -> PhysicalProperties.library(heap);
      case "Random" -> Random.library(heap);
      case "Ray" -> Ray.library(heap);
      case "RaycastParams" -> RaycastParams.library(heap);
      case "Rect" -> Rect.library(heap);
      case "Region3" -> Region3.library(heap);
      case "Region3int16" -> Region3int16.library(heap);
      case "TweenInfo" -> TweenInfo.library(heap);
      case "UDim" -> UDim.library(heap);
      case "UDim2" -> UDim2.library(heap);
      case "Vector2" -> Vector2.library(heap);
      case "Vector2int16" -> Vector2int16.library(heap);
      case "Vector3" -> Vector3.library(heap);
      case "Vector3int16" -> Vector3int16.library(heap);
      default -> refusing(name, heap);
    };
  }

  /** Stands for a type's table, and raises an error when any member is read. */
  private static LuaTable refusing(String name, Heap heap) {
    Builtin.Body refuse =
        call -> {
          throw notEmulated(call, name);
        };
    LuaTable table = new LuaTable(heap);
    table.setMetatable(Members.lockedMetatable(Map.of(Metamethod.INDEX, refuse)));
    return table.freeze();
  }
}
