package warden.roblox.classes;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import warden.luau.runtime.Heap;
import warden.luau.runtime.Results;
import warden.roblox.datatypes.CFrame;
import warden.roblox.instances.Emulation;
import warden.roblox.instances.Instance;

/** {@code GetPivot} and {@code PivotTo}. */
final class Pivots {
  /** Where a model keeps its pivot. Until it is set, the pivot is the centre of the parts. */
  static final String STORED = "WorldPivotData";

  /** Where the latest move put something. Reusing its offset keeps rounding errors from growing. */
  private static final class Move {
    static final int BYTES = 4 * Heap.OBJECT_BYTES;

    CFrame pivot = CFrame.IDENTITY;
    CFrame offset = CFrame.IDENTITY;
    CFrame result = CFrame.IDENTITY;
  }

  private Pivots() {}

  static void define(Emulation placed) {
    placed
        .method("GetPivot", (self, _) -> of(self))
        .method("PivotTo", (self, call) -> moveTo(self, CFrame.argument(call, 2)));
  }

  static CFrame of(Instance instance) {
    if (instance.isA("BasePart")) {
      return Properties.frame(instance, "CFrame").times(Properties.frame(instance, "PivotOffset"));
    }
    if (instance.isA("Model")) {
      Instance primary = Models.primaryPart(instance);
      return primary != null ? of(primary) : worldPivot(instance);
    }
    if (instance.isA("Camera")) {
      return Properties.frame(instance, "CFrame");
    }
    throw instance.world().notEmulated("The pivot of " + instance.className());
  }

  static CFrame worldPivot(Instance model) {
    if (model.stored(STORED) instanceof CFrame pivot) {
      return pivot;
    }
    return model.isA("WorldRoot") ? CFrame.IDENTITY : Bounds.of(model, CFrame.IDENTITY).center();
  }

  /** Moves everything first and signals afterwards, so that handlers see the whole at its place. */
  static Object moveTo(Instance root, CFrame goal) {
    CFrame target = Placement.rigid(goal);
    CFrame pivot = of(root);
    if (root.isA("Camera")) {
      root.set("CFrame", target);
      return Results.NONE;
    }
    if (root.isA("Model")) {
      root.storeQuietly(STORED, Objects.requireNonNullElse(root.stored(STORED), pivot));
    }
    Instance primary = root.isA("Model") ? Models.primaryPart(root) : null;
    Instance leader = primary != null ? primary : root;
    CFrame inverse = pivot.inverse();
    List<Move> moves = new ArrayList<>();
    List<Instance> changed = new ArrayList<>();
    for (Instance each : root.withDescendants()) {
      String property = each.isA("Model") ? STORED : "CFrame";
      if ((each.isA("Model") || isMovablePart(each))
          && each.stored(property) instanceof CFrame place) {
        Move move = each.state(Move.class, _ -> root.world().heap().track(new Move(), Move.BYTES));
        if (each.equals(leader)) {
          move.offset =
              each.isA("Model") ? CFrame.IDENTITY : Properties.frame(each, "PivotOffset").inverse();
        } else if (!move.pivot.sameAs(pivot) || !move.result.sameAs(place)) {
          move.offset = inverse.times(place);
        }
        move.result = target.times(move.offset);
        moves.add(move);
        if (each.storeQuietly(property, move.result)) {
          changed.add(each);
        }
      }
    }
    CFrame reached = of(root);
    moves.forEach(move -> move.pivot = reached);
    changed.forEach(each -> each.changed(each.isA("Model") ? "WorldPivot" : "CFrame"));
    return Results.NONE;
  }

  static boolean isMovablePart(Instance instance) {
    return instance.isA("BasePart") && !instance.isA("Terrain");
  }
}
