package warden.roblox.classes;

import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.Results;
import warden.luau.runtime.Values;
import warden.roblox.datatypes.EnumItem;
import warden.roblox.instances.Emulation;
import warden.roblox.instances.Instance;

/** A {@code Humanoid}'s health and death. Its other states need physics. */
final class Humanoids {
  private static final String HEALTH = "Health";
  private static final String MAX_HEALTH = "MaxHealth";
  private static final String STATE = "HumanoidStateType";

  private static final class Life {
    final Set<EnumItem> disabledStates = new HashSet<>(0);
    boolean over;
  }

  private Humanoids() {}

  static void define(Emulation humanoid) {
    humanoid
        .setter(HEALTH, (self, value) -> setHealth(self, (Double) Objects.requireNonNull(value)))
        .setter(MAX_HEALTH, (self, value) -> setMax(self, (Double) Objects.requireNonNull(value)))
        .getter("RootPart", Humanoids::rootPart)
        .method("TakeDamage", Humanoids::takeDamage)
        .method("GetState", (self, _) -> state(self))
        .method("ChangeState", Humanoids::changeState)
        .method("SetStateEnabled", Humanoids::setStateEnabled)
        .method(
            "GetStateEnabled",
            (self, call) -> !life(self).disabledStates.contains(EnumItem.argument(call, 2, STATE)));
  }

  private static void setMax(Instance humanoid, double wanted) {
    humanoid.store(MAX_HEALTH, wanted > 0 ? wanted : 0.0);
    double health = Properties.number(humanoid, HEALTH);
    if (health > Properties.number(humanoid, MAX_HEALTH)) {
      setHealth(humanoid, health);
    }
  }

  private static void setHealth(Instance humanoid, double wanted) {
    Life life = life(humanoid);
    // NaN passes through, so that the fault which made it shows.
    double health = life.over ? 0 : Math.clamp(wanted, 0, Properties.number(humanoid, MAX_HEALTH));
    boolean dies =
        health == 0
            && !life.over
            && !life.disabledStates.contains(dead())
            && humanoid.isDescendantOf(humanoid.world().service("Workspace"));
    life.over |= dies;
    if (humanoid.storeQuietly(HEALTH, health)) {
      humanoid.changed(HEALTH);
      humanoid.fire("HealthChanged", health);
    }
    if (dies) {
      humanoid.fire("Died");
    }
  }

  private static Object takeDamage(Instance humanoid, Call call) {
    double amount = (float) call.number(2);
    if (!isProtected(humanoid)) {
      humanoid.set(HEALTH, Properties.number(humanoid, HEALTH) - amount);
    }
    return Results.NONE;
  }

  private static boolean isProtected(Instance humanoid) {
    for (Instance at = humanoid.parent(); at != null && !at.isA("Workspace"); at = at.parent()) {
      if (hasForceField(at)) {
        return true;
      }
    }
    Instance root = rootPart(humanoid);
    return root != null && hasForceField(root);
  }

  private static boolean hasForceField(Instance parent) {
    return parent.children().stream().anyMatch(child -> child.isA("ForceField"));
  }

  private static @Nullable Instance rootPart(Instance humanoid) {
    Instance character = humanoid.parent();
    Instance root =
        character == null ? null : character.findChild(LuaString.name("HumanoidRootPart"));
    return root != null && root.isA("BasePart") ? root : null;
  }

  private static Object state(Instance humanoid) {
    if (!life(humanoid).over) {
      throw humanoid.world().notEmulated("The state of a living Humanoid");
    }
    return dead();
  }

  private static Object changeState(Instance humanoid, Call call) {
    EnumItem state = EnumItem.argument(call, 2, STATE, "None");
    if (!state.equals(dead())) {
      throw humanoid.world().notEmulated("Humanoid:ChangeState(" + state.display() + ")");
    }
    if (!life(humanoid).disabledStates.contains(state)) {
      setHealth(humanoid, 0);
    }
    return Results.NONE;
  }

  private static Object setStateEnabled(Instance humanoid, Call call) {
    EnumItem state = EnumItem.argument(call, 2, STATE);
    boolean enabled = Values.isTruthy(call.any(3));
    Set<EnumItem> disabled = life(humanoid).disabledStates;
    if (enabled ? disabled.remove(state) : disabled.add(state)) {
      humanoid.fire("StateEnabledChanged", state, enabled);
      if (enabled && state.equals(dead())) {
        setHealth(humanoid, Properties.number(humanoid, HEALTH));
      }
    }
    return Results.NONE;
  }

  private static EnumItem dead() {
    return EnumItem.of(STATE, "Dead");
  }

  private static Life life(Instance humanoid) {
    return humanoid.state(Life.class, _ -> new Life());
  }
}
