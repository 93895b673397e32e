package warden.roblox.classes;

import java.util.Objects;
import java.util.function.UnaryOperator;
import warden.luau.runtime.LuaVector;
import warden.roblox.datatypes.CFrame;
import warden.roblox.datatypes.Color3;
import warden.roblox.datatypes.Vectors;
import warden.roblox.instances.Emulation;

/** {@code BasePart}. */
final class Parts {
  private static final float SMALLEST = 0.001f;
  private static final float LARGEST = 2048;

  private Parts() {}

  static void define(Emulation part) {
    Placement.POSITION.derive(part, "Position", "CFrame");
    Placement.ORIENTATION.derive(part, "Orientation", "CFrame");
    Placement.ROTATION.derive(part, "Rotation", "CFrame");
    adjust(part, "CFrame", frame -> Placement.rigid((CFrame) frame));
    adjust(part, "Color", color -> ((Color3) color).quantized());
    adjust(part, "Size", size -> Vectors.map((LuaVector) size, Parts::limitSide));
  }

  private static double limitSide(double length) {
    return length > SMALLEST ? Math.min(length, LARGEST) : SMALLEST;
  }

  private static void adjust(Emulation part, String name, UnaryOperator<Object> adjustment) {
    part.setter(
        name, (self, value) -> self.store(name, adjustment.apply(Objects.requireNonNull(value))));
  }
}
