package warden.roblox.datatypes;

import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Call;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.LuaVector;
import warden.luau.runtime.Values;
import warden.roblox.binding.Datatype;
import warden.roblox.binding.Library;
import warden.roblox.binding.Members;

/** One step of a path. */
public final class PathWaypoint extends Datatype {
  private static final String ACTION = "PathWaypointAction";
  private static final LuaTable METATABLE =
      new Members<>(PathWaypoint.class, "PathWaypoint")
          .property("Position", waypoint -> waypoint.position)
          .property("Action", waypoint -> waypoint.action)
          .property("Label", waypoint -> waypoint.label)
          .metatable();

  private final LuaVector position;
  private final EnumItem action;
  private final LuaString label;

  private PathWaypoint(Call call) {
    super(METATABLE);
    position = Vector3.orZero(call, 1);
    action = EnumItem.argument(call, 2, ACTION, "Walk");
    label = call.string(3, LuaString.EMPTY);
  }

  static LuaTable library(Heap heap) {
    return new Library(heap).function("new", PathWaypoint::new).build();
  }

  @Override
  public String typeName() {
    return "PathWaypoint";
  }

  @Override
  public String display() {
    return "{" + Vectors.display(position) + "}, " + action.name() + ", " + label.toLatin1();
  }

  @Override
  public String toLuau() {
    return Literals.call(
        "PathWaypoint.new", Vector3.toLuau(position), action.toLuau(), Literals.quoted(label));
  }

  @Override
  public boolean sameAs(@Nullable Object other) {
    return other instanceof PathWaypoint that
        && Values.rawEquals(position, that.position)
        && action.equals(that.action)
        && label.equals(that.label);
  }
}
