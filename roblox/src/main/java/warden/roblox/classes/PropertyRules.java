package warden.roblox.classes;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.LuaString;
import warden.roblox.datatypes.BrickColor;
import warden.roblox.datatypes.Color3;
import warden.roblox.datatypes.Content;
import warden.roblox.instances.Emulation;
import warden.roblox.instances.Instance;
import warden.roblox.instances.PropertyTypes;
import warden.roblox.instances.World;
import warden.roblox.reflection.ApiClass;
import warden.roblox.reflection.ApiMember;
import warden.roblox.reflection.ApiTable;
import warden.roblox.reflection.Bundled;

/** The behaviour that is regular enough for a table: see {@code properties.txt}. */
final class PropertyRules {
  private static final Map<String, List<String[]>> BY_CLASS = read();

  private PropertyRules() {}

  static void install(World world) {
    BY_CLASS.forEach(
        (className, rules) ->
            world.emulate(
                className, emulation -> rules.forEach(rule -> apply(emulation, className, rule))));
  }

  /** Refuses an instance of the wrong class as the value of a property. */
  static void checkReference(@Nullable Object value, String wanted, String owner, String name) {
    if (value instanceof Instance target && !target.isA(wanted)) {
      throw target
          .world()
          .error(
              "Expected %s got %s for %s::%s.".formatted(wanted, target.className(), owner, name));
    }
  }

  private static void apply(Emulation emulation, String className, String[] rule) {
    String name = rule[2];
    String detail = rule.length > 3 ? rule[3] : "";
    switch (rule[1]) {
      case "default" -> emulation.defaultValue(name, parseDefault(className, name, detail));
      case "alias" -> emulation.alias(name, detail);
      case "same" -> emulation.derive(name, detail, (_, value) -> value, (_, value) -> value);
      case "opposite" -> emulation.derive(name, detail, PropertyRules::not, PropertyRules::not);
      case "brick" ->
          emulation.derive(
              name,
              detail,
              (_, color) -> BrickColor.nearest((Color3) color),
              (_, brick) -> ((BrickColor) brick).color());
      case "uri" ->
          emulation.derive(
              name,
              detail,
              (_, content) ->
                  Objects.requireNonNullElse(((Content) content).uri(), LuaString.EMPTY),
              (_, uri) -> Content.ofUri((LuaString) uri));
      case "position" -> Placement.POSITION.derive(emulation, name, detail);
      case "range" -> clamp(emulation, name, detail.split(" ", -1));
      case "refers" -> restrict(emulation, className, name, detail);
      default -> throw new IllegalStateException(String.join(" ", rule));
    }
  }

  private static Object not(Instance instance, Object value) {
    return !(Boolean) value;
  }

  private static Object parseDefault(String className, String name, String written) {
    ApiClass type = Objects.requireNonNull(ApiTable.findClass(className), className);
    ApiMember property = Objects.requireNonNull(type.findMember(name), name);
    return Objects.requireNonNull(PropertyTypes.parseDefault(property.type(), written), name);
  }

  private static void clamp(Emulation emulation, String name, String[] bounds) {
    double least = Float.parseFloat(bounds[0]);
    double greatest = Float.parseFloat(bounds[1]);
    emulation.setter(
        name,
        (self, value) ->
            self.store(name, Math.clamp((Double) Objects.requireNonNull(value), least, greatest)));
  }

  private static void restrict(Emulation emulation, String className, String name, String wanted) {
    emulation.setter(
        name,
        (self, value) -> {
          checkReference(value, wanted, className, name);
          self.store(name, value);
        });
  }

  private static Map<String, List<String[]>> read() {
    String text = Bundled.text(PropertyRules.class, "properties.txt", StandardCharsets.UTF_8);
    Map<String, List<String[]>> rules = new HashMap<>();
    for (String line : text.lines().toList()) {
      if (!line.isEmpty() && !line.startsWith("#")) {
        String[] rule = line.split(" ", 4);
        for (String className : rule[0].split(",", -1)) {
          rules.computeIfAbsent(className, _ -> new ArrayList<>()).add(rule);
        }
      }
    }
    return rules;
  }
}
