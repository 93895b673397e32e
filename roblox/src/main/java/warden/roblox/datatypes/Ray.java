package warden.roblox.datatypes;

import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.LuaVector;
import warden.luau.runtime.Values;
import warden.roblox.binding.Datatype;
import warden.roblox.binding.Library;
import warden.roblox.binding.Members;

/** A half-line. */
public final class Ray extends Datatype {
  private static final LuaTable METATABLE =
      new Members<>(Ray.class, "Ray")
          .property("Origin", Ray::origin)
          .property("Direction", Ray::direction)
          .property("Unit unit", ray -> new Ray(ray.origin, Vectors.unit(ray.direction)))
          .method("ClosestPoint", (ray, call) -> ray.closestTo(Vector3.argument(call, 2)))
          .method("Distance", (ray, call) -> ray.distanceTo(Vector3.argument(call, 2)))
          .metatable();

  private final LuaVector origin;
  private final LuaVector direction;

  public Ray(LuaVector origin, LuaVector direction) {
    super(METATABLE);
    this.origin = origin;
    this.direction = direction;
  }

  static LuaTable library(Heap heap) {
    return new Library(heap)
        .function("new", call -> new Ray(Vector3.orZero(call, 1), Vector3.orZero(call, 2)))
        .build();
  }

  public LuaVector origin() {
    return origin;
  }

  public LuaVector direction() {
    return direction;
  }

  @Override
  public String typeName() {
    return "Ray";
  }

  @Override
  public String display() {
    return "{" + Vectors.display(origin) + "}, {" + Vectors.display(direction) + "}";
  }

  @Override
  public String toLuau() {
    return Literals.call("Ray.new", Vector3.toLuau(origin), Vector3.toLuau(direction));
  }

  @Override
  public boolean sameAs(@Nullable Object other) {
    return other instanceof Ray that
        && Values.rawEquals(origin, that.origin)
        && Values.rawEquals(direction, that.direction);
  }

  /** As in Roblox, it takes the direction to be a unit vector. */
  private LuaVector closestTo(LuaVector point) {
    float along = Vectors.dot(direction, Vectors.subtract(point, origin));
    return along < 0 ? origin : Vectors.add(origin, Vectors.scale(direction, along));
  }

  private double distanceTo(LuaVector point) {
    return Vectors.magnitude(Vectors.subtract(point, closestTo(point)));
  }
}
