package warden.roblox.services;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.Results;
import warden.roblox.instances.Emulation;

/** {@code PhysicsService}'s register of groups, which many games fill as they start. */
final class CollisionGroups {
  private static final int MOST = 32;
  private static final LuaString DEFAULT = LuaString.name("Default");

  private final Side side;
  private final @Nullable LuaString[] names = new LuaString[MOST];

  /** For each group, a bit for each group that it passes through. */
  private final int[] ignored = new int[MOST];

  private CollisionGroups(Side side) {
    this.side = side;
    names[0] = DEFAULT;
  }

  static void define(Emulation service, Side side) {
    CollisionGroups groups = new CollisionGroups(side);
    service
        .method("GetMaxCollisionGroups", (_, _) -> (double) MOST)
        .method("IsCollisionGroupRegistered", (_, call) -> groups.find(call.string(2)) >= 0)
        .method("GetRegisteredCollisionGroups", (_, call) -> groups.list(call))
        .method("RegisterCollisionGroup", (_, call) -> groups.register(call))
        .method("UnregisterCollisionGroup", (_, call) -> groups.unregister(call))
        .method("RenameCollisionGroup", (_, call) -> groups.rename(call))
        .method("CollisionGroupSetCollidable", (_, call) -> groups.setCollidable(call))
        .method("CollisionGroupsAreCollidable", (_, call) -> groups.areCollidable(call));
  }

  private Object register(Call call) {
    LuaString name = editableName(call, 2);
    if (find(name) < 0) {
      int free = find(null);
      if (free < 0) {
        throw call.error("There can be at most " + MOST + " collision groups");
      }
      names[free] = name;
    }
    return Results.NONE;
  }

  private Object unregister(Call call) {
    int group = find(editableName(call, 2));
    if (group >= 0) {
      names[group] = null;
      for (int other = 0; other < MOST; other++) {
        set(group, other, true);
      }
    }
    return Results.NONE;
  }

  private Object rename(Call call) {
    int group = find(editableName(call, 2));
    LuaString name = editableName(call, 3);
    if (group >= 0 && find(name) != group) {
      if (find(name) >= 0) {
        throw call.error("The collision group " + name.toLatin1() + " exists already");
      }
      names[group] = name;
    }
    return Results.NONE;
  }

  private Object setCollidable(Call call) {
    set(registered(call, 2), registered(call, 3), call.typed(4, Boolean.class, "boolean"));
    return Results.NONE;
  }

  private boolean areCollidable(Call call) {
    int one = find(call.string(2));
    int other = find(call.string(3));
    return one < 0 || other < 0 || (ignored[one] >>> other & 1) == 0;
  }

  private LuaTable list(Call call) {
    LuaTable list = new LuaTable(call.heap());
    for (int group = 0; group < MOST; group++) {
      if (names[group] != null) {
        LuaTable entry = new LuaTable(call.heap());
        entry.setField("name", names[group]);
        entry.setField("mask", (double) ~ignored[group]);
        list.set(list.length() + 1, entry);
      }
    }
    return list;
  }

  private void set(int one, int other, boolean collidable) {
    ignored[one] = collidable ? ignored[one] & ~(1 << other) : ignored[one] | (1 << other);
    ignored[other] = collidable ? ignored[other] & ~(1 << one) : ignored[other] | (1 << one);
  }

  private int find(@Nullable LuaString name) {
    return Arrays.asList(names).indexOf(name);
  }

  private int registered(Call call, int n) {
    int group = find(call.string(n));
    if (group < 0) {
      throw call.error("The collision group " + call.string(n).toLatin1() + " is not registered");
    }
    return group;
  }

  private LuaString editableName(Call call, int n) {
    side.require(Side.SERVER, call);
    LuaString name = call.string(n);
    if (name.length() == 0 || name.equals(DEFAULT)) {
      throw call.error("A collision group's name cannot be empty or \"Default\"");
    }
    return name;
  }
}
