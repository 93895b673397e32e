package warden.roblox.classes;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import warden.luau.runtime.Call;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaVector;
import warden.luau.runtime.Results;
import warden.roblox.binding.Datatype;
import warden.roblox.datatypes.CFrame;
import warden.roblox.datatypes.EnumItem;
import warden.roblox.datatypes.Vectors;
import warden.roblox.instances.Instance;

/** One call of {@code Model:ScaleTo}. */
final class Scaling {
  static final String FACTOR = "Scale";

  /** A class's properties that are lengths, or offsets in the instance's own space. */
  private record Lengths(String className, List<String> properties) {}

  private static final List<Lengths> LENGTHS =
      List.of(
          new Lengths("BasePart", List.of("Size", "PivotOffset")),
          new Lengths("Attachment", List.of("CFrame")),
          new Lengths("JointInstance", List.of("C0", "C1")),
          new Lengths("Tool", List.of("Grip")),
          new Lengths("Accoutrement", List.of("AttachmentPoint")),
          new Lengths("DataModelMesh", List.of("Offset")),
          new Lengths("Humanoid", List.of("HipHeight")),
          new Lengths("RopeConstraint", List.of("Length")),
          new Lengths("RodConstraint", List.of("Length")),
          new Lengths("SpringConstraint", List.of("FreeLength", "MinLength", "MaxLength")),
          new Lengths("Beam", List.of("Width0", "Width1", "CurveSize0", "CurveSize1")),
          new Lengths("PointLight", List.of("Range")),
          new Lengths("SpotLight", List.of("Range")),
          new Lengths("SurfaceLight", List.of("Range")),
          new Lengths("Sound", List.of("RollOffMinDistance", "RollOffMaxDistance")));

  private static final double SAME_FACTOR = 1e-9;
  private static final float SAME_PLACE = 1e-4f;
  private static final int SCALED_BYTES = 4 * Heap.OBJECT_BYTES;

  /** A value's first form. Scaling starts from it again, for as long as the result is untouched. */
  private record Scaled(Object original, LuaVector origin, double factor, Object result) {}

  private static final class History {
    final Map<String, Scaled> byProperty = new HashMap<>(4);
  }

  private final double ratio;
  private final LuaVector pivot;

  private Scaling(double ratio, LuaVector pivot) {
    this.ratio = ratio;
    this.pivot = pivot;
  }

  static Object scaleTo(Instance model, Call call) {
    double factor = (float) call.number(2);
    if (!(factor > 0) || Double.isInfinite(factor)) {
      throw call.error("Model:ScaleTo() needs a scale factor that is finite and greater than 0");
    }
    CFrame pivot = Pivots.of(model);
    Scaling scaling = new Scaling(factor / Properties.number(model, FACTOR), pivot.position());
    if (model.stored(Pivots.STORED) == null) {
      model.storeQuietly(Pivots.STORED, pivot);
    }
    model.storeQuietly(FACTOR, factor);
    model.descendants().forEach(scaling::scale);
    return Results.NONE;
  }

  private void scale(Instance instance) {
    if (instance.isA("Terrain")) {
      return;
    }
    if (instance.isA("BasePart")) {
      scale(instance, "CFrame", pivot);
    } else if (instance.isA("Model")) {
      instance.storeQuietly(FACTOR, (double) (float) (Properties.number(instance, FACTOR) * ratio));
      if (instance.stored(Pivots.STORED) != null) {
        scale(instance, "WorldPivot", pivot);
      }
    } else if (instance.isA("SpecialMesh")
        && EnumItem.of("MeshType", "FileMesh").equals(instance.get("MeshType"))) {
      // The other kinds of mesh follow their part's size.
      scale(instance, "Scale", Vectors.ZERO);
    }
    for (Lengths lengths : LENGTHS) {
      if (instance.isA(lengths.className)) {
        lengths.properties.forEach(property -> scale(instance, property, Vectors.ZERO));
      }
    }
  }

  private void scale(Instance instance, String property, LuaVector origin) {
    Object now = Properties.value(instance, property);
    Map<String, Scaled> history = instance.state(History.class, _ -> new History()).byProperty;
    Scaled last = history.get(property);
    if (last == null
        || !Datatype.areSame(last.result, now)
        || Vectors.magnitude(Vectors.subtract(last.origin, origin)) > SAME_PLACE) {
      last = new Scaled(now, origin, 1, now);
    }
    double factor = last.factor * ratio;
    instance.set(
        property,
        Math.abs(factor - 1) < SAME_FACTOR
            ? last.original
            : stretch(last.original, last.origin, factor));
    Scaled next =
        new Scaled(last.original, last.origin, factor, Properties.value(instance, property));
    history.put(property, instance.world().heap().track(next, SCALED_BYTES));
  }

  private static Object stretch(Object value, LuaVector origin, double factor) {
    return switch (value) {
      case CFrame frame -> frame.withPosition(stretch(frame.position(), origin, factor));
      case LuaVector vector -> stretch(vector, origin, factor);
      default -> (Double) value * factor;
    };
  }

  private static LuaVector stretch(LuaVector point, LuaVector origin, double factor) {
    return Vectors.add(origin, Vectors.map(Vectors.subtract(point, origin), x -> x * factor));
  }
}
