package warden.roblox.instances;

import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.Results;
import warden.luau.runtime.TableCursor;
import warden.roblox.binding.Datatype;

/** Instances' attributes. */
public final class Attributes {
  private static final String SIGNAL = "attribute ";
  private static final int LONGEST_NAME = 100;
  private static final Pattern NAME = Pattern.compile("[A-Za-z0-9_./-]+");
  private static final Set<String> TYPES =
      Set.of(
          "string",
          "boolean",
          "number",
          "UDim",
          "UDim2",
          "BrickColor",
          "Color3",
          "Vector2",
          "Vector3",
          "CFrame",
          "NumberSequence",
          "ColorSequence",
          "NumberRange",
          "Rect",
          "Font",
          "EnumItem");

  private Attributes() {}

  public static @Nullable Object get(Instance instance, LuaString name) {
    return instance.attributes == null ? null : Datatype.snapshotOf(instance.attributes.get(name));
  }

  /** Sets or removes an attribute, with Roblox's checks and signals. */
  public static void set(Instance instance, LuaString name, @Nullable Object value) {
    World world = instance.world();
    String text = name.toLatin1();
    if (text.length() > LONGEST_NAME) {
      throw world.error("Attribute name exceeds " + LONGEST_NAME + " characters");
    }
    if (!NAME.matcher(text).matches()) {
      throw world.error(
          "Attribute name \""
              + text
              + "\" may hold only letters, digits, periods, hyphens, slashes and underscores");
    }
    if (text.startsWith("RBX")) {
      throw world.error("Attribute names that start with RBX are reserved for Roblox");
    }
    String type = world.vm().typeOf(value);
    if (value != null && !TYPES.contains(type)) {
      throw world.error(
          (value instanceof LuaTable table ? (table.length() > 0 ? "Array" : "Dictionary") : type)
              + " is not a supported attribute type");
    }
    if (Datatype.areSame(get(instance, name), value)) {
      return;
    }
    if (instance.attributes == null) {
      instance.attributes = new LuaTable(world.heap());
    }
    Object kept = Datatype.snapshotOf(value);
    Datatype.chargeIfNew(world.heap(), kept);
    instance.attributes.set(name, kept);
    instance.fire(SIGNAL + text);
    instance.fire("AttributeChanged", name);
  }

  private static LuaTable all(Instance instance) {
    Heap heap = instance.world().heap();
    LuaTable all = new LuaTable(heap);
    if (instance.attributes != null) {
      for (TableCursor entry = new TableCursor(instance.attributes); entry.advance(); ) {
        Object value = Datatype.snapshotOf(entry.value());
        Datatype.chargeIfNew(heap, value);
        all.set(entry.key(), value);
      }
    }
    return all;
  }

  static void define(Emulation instances) {
    instances
        .method("GetAttribute", (self, call) -> get(self, TreeMembers.name(call)))
        .method("GetAttributes", (self, _) -> all(self))
        .method(
            "SetAttribute",
            (self, call) -> {
              set(self, TreeMembers.name(call), call.get(3));
              return Results.NONE;
            })
        .method(
            "GetAttributeChangedSignal",
            (self, call) -> {
              String name = TreeMembers.name(call).toLatin1();
              return self.signal(SIGNAL + name, name + "Changed");
            });
  }
}
