package warden.roblox.classes;

import java.util.Objects;
import java.util.function.Consumer;
import warden.roblox.instances.Emulation;
import warden.roblox.instances.Instance;

/** {@code IntConstrainedValue} and {@code DoubleConstrainedValue}. */
final class ConstrainedValues {
  private ConstrainedValues() {}

  static void define(Emulation holder) {
    Consumer<Instance> confine = self -> self.set("Value", self.get("Value"));
    holder
        .setter("Value", (self, value) -> set(self, (Double) Objects.requireNonNull(value)))
        .afterChange("MinValue", confine)
        .afterChange("MaxValue", confine);
  }

  private static void set(Instance holder, double value) {
    double least = Properties.number(holder, "MinValue");
    holder.store("Value", Math.max(least, Math.min(value, Properties.number(holder, "MaxValue"))));
  }
}
