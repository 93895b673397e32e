package warden.roblox.classes;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaVector;
import warden.luau.runtime.Results;
import warden.roblox.datatypes.CFrame;
import warden.roblox.datatypes.Vector3;
import warden.roblox.datatypes.Vectors;
import warden.roblox.instances.Emulation;
import warden.roblox.instances.Instance;

/** {@code Model}. */
final class Models {
  private Models() {}

  static void define(Emulation model) {
    model
        .getter("PrimaryPart", Models::primaryPart)
        .getter("WorldPivot", Pivots::worldPivot)
        .setter("WorldPivot", Models::setWorldPivot)
        .method("GetBoundingBox", (self, _) -> describe(bounds(self)))
        .method("GetExtentsSize GetModelSize", (self, _) -> bounds(self).size())
        .method("GetModelCFrame", (self, _) -> bounds(self).center())
        .method("GetScale", (self, _) -> self.get(Scaling.FACTOR))
        .method("ScaleTo", Scaling::scaleTo)
        .method("TranslateBy", Models::translate)
        .method("GetPrimaryPartCFrame", Models::primaryFrame)
        .method("SetPrimaryPartCFrame", Models::setPrimaryFrame);
  }

  /** Roblox drops one that is outside the model at the next step of physics; this does at once. */
  static @Nullable Instance primaryPart(Instance model) {
    return model.stored("PrimaryPart") instanceof Instance part && part.isDescendantOf(model)
        ? part
        : null;
  }

  private static void setWorldPivot(Instance model, @Nullable Object pivot) {
    if (model.storeQuietly(
        Pivots.STORED, Placement.rigid((CFrame) Objects.requireNonNull(pivot)))) {
      model.changed("WorldPivot");
    }
  }

  private static Bounds bounds(Instance model) {
    return Bounds.of(model, Pivots.of(model));
  }

  private static Object describe(Bounds bounds) {
    return Results.of(bounds.center(), bounds.size());
  }

  private static Object translate(Instance model, Call call) {
    LuaVector delta = Vector3.argument(call, 2);
    CFrame pivot = Pivots.of(model);
    return Pivots.moveTo(model, pivot.withPosition(Vectors.add(pivot.position(), delta)));
  }

  private static Object primaryFrame(Instance model, Call call) {
    return Properties.frame(requirePrimary(model, call, "GetPrimaryPartCFrame"), "CFrame");
  }

  private static Object setPrimaryFrame(Instance model, Call call) {
    CFrame target = CFrame.argument(call, 2);
    Instance primary = requirePrimary(model, call, "SetPrimaryPartCFrame");
    return Pivots.moveTo(model, target.times(Properties.frame(primary, "PivotOffset")));
  }

  private static Instance requirePrimary(Instance model, Call call, String method) {
    Instance primary = primaryPart(model);
    if (primary == null) {
      throw call.error(
          "Model:"
              + method
              + "() failed because no PrimaryPart has been set, or the PrimaryPart no longer"
              + " exists. Please set Model.PrimaryPart before using this.");
    }
    return primary;
  }
}
