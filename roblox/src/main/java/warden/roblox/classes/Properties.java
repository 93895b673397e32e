package warden.roblox.classes;

import java.util.Objects;
import warden.luau.runtime.LuaVector;
import warden.roblox.datatypes.CFrame;
import warden.roblox.instances.Instance;

/** Reads properties that are known to exist and to hold a value, as their Java types. */
final class Properties {
  private Properties() {}

  static Object value(Instance instance, String property) {
    return Objects.requireNonNull(instance.get(property));
  }

  static CFrame frame(Instance instance, String property) {
    return (CFrame) value(instance, property);
  }

  static LuaVector vector(Instance instance, String property) {
    return (LuaVector) value(instance, property);
  }

  static double number(Instance instance, String property) {
    return (Double) value(instance, property);
  }

  static boolean flag(Instance instance, String property) {
    return (Boolean) value(instance, property);
  }

  /** Stores two properties before it signals either, so that no handler sees them disagree. */
  static void storeBoth(
      Instance instance, String first, Object firstValue, String second, Object secondValue) {
    boolean firstChanged = instance.storeQuietly(first, firstValue);
    boolean secondChanged = instance.storeQuietly(second, secondValue);
    if (firstChanged) {
      instance.changed(first);
    }
    if (secondChanged) {
      instance.changed(second);
    }
  }
}
