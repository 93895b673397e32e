package warden.roblox.datatypes;

import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Call;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaTable;
import warden.roblox.binding.Datatype;
import warden.roblox.binding.Library;
import warden.roblox.binding.Members;

/** A rectangle, whose corners are put in order. */
public final class Rect extends Datatype {
  private static final LuaTable METATABLE =
      new Members<>(Rect.class, "Rect")
          .property("Min", Rect::min)
          .property("Max", Rect::max)
          .number("Width", rect -> rect.max.x() - rect.min.x())
          .number("Height", rect -> rect.max.y() - rect.min.y())
          .metatable();

  private final Vector2 min;
  private final Vector2 max;

  public Rect(float minX, float minY, float maxX, float maxY) {
    super(METATABLE);
    min = new Vector2(Math.min(minX, maxX), Math.min(minY, maxY));
    max = new Vector2(Math.max(minX, maxX), Math.max(minY, maxY));
  }

  private Rect(Vector2 min, Vector2 max) {
    this(min.x(), min.y(), max.x(), max.y());
  }

  static LuaTable library(Heap heap) {
    return new Library(heap).function("new", Rect::create).build();
  }

  public Vector2 min() {
    return min;
  }

  public Vector2 max() {
    return max;
  }

  public Rect lerp(Rect goal, double alpha) {
    return new Rect(min.lerp(goal.min, alpha), max.lerp(goal.max, alpha));
  }

  @Override
  public String typeName() {
    return "Rect";
  }

  @Override
  public String display() {
    return min.display() + ", " + max.display();
  }

  @Override
  public String toLuau() {
    return Numerals.call("Rect.new", min.x(), min.y(), max.x(), max.y());
  }

  @Override
  public boolean sameAs(@Nullable Object other) {
    return other instanceof Rect that && min.sameAs(that.min) && max.sameAs(that.max);
  }

  @Override
  protected int bytes() {
    return 2 * Heap.OBJECT_BYTES;
  }

  private static Rect create(Call call) {
    return switch (call.count()) {
      case 0 -> new Rect(0, 0, 0, 0);
      case 2 -> new Rect(Vector2.argument(call, 1), Vector2.argument(call, 2));
      case 4 ->
          new Rect(
              Scalars.argument(call, 1),
              Scalars.argument(call, 2),
              Scalars.argument(call, 3),
              Scalars.argument(call, 4));
      default -> throw call.error("Invalid number of arguments: " + call.count());
    };
  }
}
