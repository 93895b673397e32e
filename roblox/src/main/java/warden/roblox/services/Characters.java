package warden.roblox.services;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaVector;
import warden.luau.runtime.Values;
import warden.roblox.instances.Instance;
import warden.roblox.instances.World;

/**
 * A player's character, which is no more than a Humanoid and its root part, and their starter kit.
 */
final class Characters {
  private Characters() {}

  /** Spawns a new character, with its events in the documented order. */
  static void load(Instance player) {
    World world = player.world();
    remove(player);
    Instance model = world.create("Model");
    model.rename(player.name());
    model.store("Archivable", false);
    Instance root = world.create("Part");
    root.rename(LuaString.name("HumanoidRootPart"));
    root.set("Size", new LuaVector(2, 2, 1));
    root.setParent(model);
    model.set("PrimaryPart", root);
    world.create("Humanoid").setParent(model);
    copyChildren(childOfClass(world.service("StarterPlayer"), "StarterCharacterScripts"), model);
    refillBackpack(player);
    refillGui(player);
    assign(player, model);
    if (!model.isDestroyed()) {
      model.setParent(world.service("Workspace"));
    }
  }

  static void assign(Instance player, @Nullable Instance model) {
    Object old = player.stored("Character");
    if (Objects.equals(old, model)) {
      return;
    }
    if (old != null) {
      player.fire("CharacterRemoving", old);
    }
    player.store("Character", model);
    if (model != null) {
      player.fire("CharacterAdded", model);
    }
  }

  static void remove(Instance player) {
    if (player.stored("Character") instanceof Instance old) {
      assign(player, null);
      old.setParent(null);
    }
  }

  /** Gives a player what their client starts with, unless they have had it. */
  static void equipClient(Instance player) {
    Kit kit = kitOf(player);
    if (!kit.hasScripts) {
      kit.hasScripts = true;
      copyChildren(
          childOfClass(player.world().service("StarterPlayer"), "StarterPlayerScripts"),
          childOfClass(player, "PlayerScripts"));
    }
    if (!kit.hasGui) {
      refillBackpack(player);
      refillGui(player);
    }
  }

  private static void refillBackpack(Instance player) {
    Instance backpack = childOfClass(player, "Backpack");
    if (backpack != null) {
      backpack.children().forEach(Instance::destroy);
    }
    copyChildren(player.world().service("StarterPack"), backpack);
    copyChildren(childOfClass(player, "StarterGear"), backpack);
  }

  private static void refillGui(Instance player) {
    Instance gui = childOfClass(player, "PlayerGui");
    if (gui == null) {
      return;
    }
    Kit kit = kitOf(player);
    boolean again = kit.hasGui;
    kit.hasGui = true;
    if (again) {
      gui.children().stream().filter(Characters::resetsOnSpawn).forEach(Instance::destroy);
    }
    for (Instance original : player.world().service("StarterGui").children()) {
      if (!again || resetsOnSpawn(original)) {
        copyInto(original, gui);
      }
    }
  }

  private static boolean resetsOnSpawn(Instance gui) {
    return !gui.isA("LayerCollector") || Values.isTruthy(gui.get("ResetOnSpawn"));
  }

  private static void copyChildren(@Nullable Instance from, @Nullable Instance to) {
    if (from != null && to != null) {
      from.children().forEach(child -> copyInto(child, to));
    }
  }

  private static void copyInto(Instance original, Instance parent) {
    Instance copy = original.copy();
    if (copy != null) {
      copy.setParent(parent);
    }
  }

  private static @Nullable Instance childOfClass(Instance parent, String className) {
    return parent.children().stream()
        .filter(child -> child.className().equals(className))
        .findFirst()
        .orElse(null);
  }

  private static Kit kitOf(Instance player) {
    return player.state(Kit.class, _ -> new Kit());
  }

  private static final class Kit {
    private boolean hasScripts;
    private boolean hasGui;
  }
}
