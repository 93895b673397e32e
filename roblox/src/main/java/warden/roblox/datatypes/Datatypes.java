package warden.roblox.datatypes;

import java.util.List;
import java.util.Map;
import warden.luau.runtime.Heap;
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
          "BrickColor",
          "CFrame",
          "Color3",
          "Enum",
          "NumberRange",
          "Rect",
          "UDim",
          "UDim2",
          "Vector2",
          "Vector3");

  // Not method references, which would load Vector3 here.
  private static final LuaTable VECTOR_METATABLE =
      Members.lockedMetatable(
          Map.of(
              Metamethod.INDEX, call -> Vector3.member(call),
              Metamethod.NEW_INDEX,
                  call -> {
                    throw Members.readOnlyMember(call);
                  }));

  private Datatypes() {}

  /** Call it before the libraries are frozen. */
  public static void install(Vm vm, LuaTable library, LazyGlobals lazy, TimeSource time) {
    vm.setVectorType("Vector3", VECTOR_METATABLE);
    for (String name : GLOBALS) {
      lazy.define(name, () -> global(name, vm.heap(), time));
    }
  }

  private static Object global(String name, Heap heap, TimeSource time) {
    return switch (name) {
      case "BrickColor" -> BrickColor.library(heap);
      case "CFrame" -> CFrameMembers.library(heap);
      case "Color3" -> Color3.library(heap);
      case "Enum" -> Enums.GLOBAL;
      case "NumberRange" -> NumberRange.library(heap);
      case "Rect" -> Rect.library(heap);
      case "UDim" -> UDim.library(heap);
      case "UDim2" -> UDim2.library(heap);
      case "Vector2" -> Vector2.library(heap);
      case "Vector3" -> Vector3.library(heap);
      default -> throw new IllegalArgumentException(name);
    };
  }
}
