package warden.roblox.classes;

import java.util.List;
import warden.luau.runtime.LuaVector;
import warden.luau.runtime.Results;
import warden.roblox.datatypes.CFrame;
import warden.roblox.datatypes.Vector3;
import warden.roblox.instances.Emulation;
import warden.roblox.instances.Instance;

/** {@code Attachment} and {@code Bone}, in their parent's space and in the world's. */
final class Attachments {
  private static final String LOCAL = "CFrame";

  private Attachments() {}

  static void define(Emulation attachment) {
    attachment.derive(
        "WorldCFrame",
        LOCAL,
        (self, local) -> toWorld(self, (CFrame) local),
        (self, world) -> toLocal(self, (CFrame) world));
    deriveBoth(attachment, "Position", Placement.POSITION);
    deriveBoth(attachment, "Orientation", Placement.ORIENTATION);
    deriveBoth(attachment, "Rotation", Placement.ROTATION);
    deriveBoth(attachment, "Axis", Placement.X_AXIS);
    deriveBoth(attachment, "SecondaryAxis", Placement.Y_AXIS);
    for (String axis : List.of("Axis", "SecondaryAxis")) {
      attachment
          .method("Get" + axis, (self, _) -> self.get(axis))
          .method(
              "Set" + axis,
              (self, call) -> {
                self.set(axis, Vector3.argument(call, 2));
                return Results.NONE;
              });
    }
  }

  static void defineBone(Emulation bone) {
    bone.defaultValue("Transform", CFrame.IDENTITY)
        .getter("TransformedCFrame", Attachments::transformed)
        .getter("TransformedWorldCFrame", self -> toWorld(self, transformed(self)));
  }

  private static void deriveBoth(Emulation attachment, String name, Placement form) {
    form.derive(attachment, name, LOCAL);
    attachment.derive(
        "World" + name,
        LOCAL,
        (self, local) -> form.of(toWorld(self, (CFrame) local)),
        (self, value) -> {
          CFrame local = Properties.frame(self, LOCAL);
          CFrame changed = toLocal(self, form.with(toWorld(self, local), (LuaVector) value));
          // What was not assigned keeps clear of the round trip's errors.
          return form == Placement.POSITION
              ? local.withPosition(changed.position())
              : changed.withPosition(local.position());
        });
  }

  private static CFrame transformed(Instance attachment) {
    CFrame local = Properties.frame(attachment, LOCAL);
    return attachment.isA("Bone") ? local.times(Properties.frame(attachment, "Transform")) : local;
  }

  private static CFrame toWorld(Instance attachment, CFrame local) {
    return spaceOf(attachment).times(local);
  }

  private static CFrame toLocal(Instance attachment, CFrame world) {
    return spaceOf(attachment).inverse().times(world);
  }

  private static CFrame spaceOf(Instance attachment) {
    CFrame space = CFrame.IDENTITY;
    for (Instance at = attachment.parent(); at != null && !at.isA("WorldRoot"); at = at.parent()) {
      if (at.isA("PVInstance")) {
        return (at.isA("BasePart") ? Properties.frame(at, "CFrame") : Pivots.of(at)).times(space);
      }
      if (at.isA("Attachment")) {
        space = transformed(at).times(space);
      }
    }
    return space;
  }
}
