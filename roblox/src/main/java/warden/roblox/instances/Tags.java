package warden.roblox.instances;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.Results;
import warden.roblox.binding.Tables;

/** Instances' tags, and which instances in the game have each. */
public final class Tags {
  /** Hears when an instance in the game gains or loses a tag, or a tagged one comes or goes. */
  public interface Listener {
    void onChange(Instance instance, LuaString tag, boolean present);
  }

  private static final int TAG_BYTES = 200;

  private final Map<LuaString, Set<Instance>> inGame = new LinkedHashMap<>();
  private final List<Listener> listeners = new ArrayList<>();

  Tags() {}

  public void addListener(Listener listener) {
    listeners.add(listener);
  }

  /** The tags that instances in the game have. */
  public List<LuaString> inUse() {
    return List.copyOf(inGame.keySet());
  }

  /** The instances in the game that have a tag. */
  public List<Instance> tagged(LuaString tag) {
    return List.copyOf(inGame.getOrDefault(tag, Set.of()));
  }

  public int count(LuaString tag) {
    return inGame.getOrDefault(tag, Set.of()).size();
  }

  public List<LuaString> of(Instance instance) {
    return instance.tags == null ? List.of() : List.copyOf(instance.tags.keySet());
  }

  public boolean has(Instance instance, LuaString tag) {
    return instance.tags != null && instance.tags.containsKey(tag);
  }

  public void add(Instance instance, LuaString tag) {
    if (!has(instance, tag)) {
      Object charge = instance.world().heap().track(new Object(), TAG_BYTES);
      instance.tags = instance.tags == null ? new LinkedHashMap<>(2) : instance.tags;
      instance.tags.put(tag, charge);
      update(instance, tag);
    }
  }

  public void remove(Instance instance, LuaString tag) {
    if (instance.tags != null && instance.tags.remove(tag) != null) {
      update(instance, tag);
    }
  }

  /** These instances have entered or left the game. */
  void announce(List<Instance> moved) {
    for (Instance instance : moved) {
      for (LuaString tag : of(instance)) {
        update(instance, tag);
      }
    }
  }

  void define(Emulation instances) {
    instances
        .method("GetTags", (self, call) -> Tables.listOf(call.heap(), of(self)))
        .method("HasTag", (self, call) -> has(self, TreeMembers.name(call)))
        .method(
            "AddTag",
            (self, call) -> {
              add(self, TreeMembers.name(call));
              return Results.NONE;
            })
        .method(
            "RemoveTag",
            (self, call) -> {
              remove(self, TreeMembers.name(call));
              return Results.NONE;
            });
  }

  /** Looks at how things stand now, since an earlier listener may have changed them. */
  private void update(Instance instance, LuaString tag) {
    boolean present = has(instance, tag) && instance.isInGame();
    Set<Instance> instances = inGame.computeIfAbsent(tag, _ -> new LinkedHashSet<>());
    boolean changed = present ? instances.add(instance) : instances.remove(instance);
    if (instances.isEmpty()) {
      inGame.remove(tag);
    }
    if (changed) {
      listeners.forEach(listener -> listener.onChange(instance, tag, present));
    }
  }
}
