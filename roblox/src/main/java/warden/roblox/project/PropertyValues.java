package warden.roblox.project;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaString;
import warden.roblox.binding.JsonValues;
import warden.roblox.datatypes.Content;
import warden.roblox.datatypes.Datatypes;
import warden.roblox.datatypes.EnumItem;
import warden.roblox.datatypes.EnumType;
import warden.roblox.datatypes.Font;
import warden.roblox.instances.Attributes;
import warden.roblox.instances.Instance;
import warden.roblox.reflection.ApiMember;

/** Gives an instance the properties and attributes that a project writes in JSON. */
final class PropertyValues {
  /** The fields of explicit values, in the order in which their numbers count. */
  private static final List<String> FIELDS =
      List.of(
          "position",
          "orientation",
          "origin",
          "direction",
          "keypoints",
          "time",
          "value",
          "color",
          "envelope",
          "density",
          "friction",
          "elasticity",
          "frictionWeight",
          "elasticityWeight",
          "acousticAbsorption");

  private PropertyValues() {}

  /** Raises {@link LuaError} or {@link IllegalArgumentException} for a value that does not fit. */
  static void setProperty(Instance instance, String name, JsonNode json) {
    ApiMember property = instance.apiClass().findMember(name);
    if (name.equals("Tags")) {
      for (JsonNode tag : json.isObject() ? json.path("Tags") : json) {
        instance.world().tags().add(instance, LuaString.utf8(tag.asString("")));
      }
    } else if (name.equals("Attributes")) {
      for (Map.Entry<String, JsonNode> field :
          (json.has("Attributes") ? json.path("Attributes") : json).properties()) {
        setAttribute(instance, field.getKey(), field.getValue());
      }
    } else if (property != null && property.kind() == ApiMember.Kind.PROPERTY) {
      // Any other is one that scripts cannot see.
      instance.set(name, value(instance.world().heap(), property.type(), json));
    }
  }

  static void setAttribute(Instance instance, String name, @Nullable JsonNode json) {
    // Rojo's own markers, such as the targets of references.
    if (!name.startsWith("Rojo_") && !name.startsWith("RBX")) {
      Attributes.set(
          instance,
          LuaString.utf8(name),
          json == null ? null : value(instance.world().heap(), "", json));
    }
  }

  /** A value is plain and takes {@code type}, or is an object whose one field names its type. */
  private static @Nullable Object value(Heap heap, String type, JsonNode json) {
    if (json.has("family")) {
      return new Font(
          json.path("family").asString(""),
          item("FontWeight", json.path("weight").asString("Regular")),
          item("FontStyle", json.path("style").asString("Normal")));
    }
    if (json.isObject() && json.size() == 1 && !json.has("keypoints")) {
      Map.Entry<String, JsonNode> explicit = json.properties().iterator().next();
      return value(heap, explicit.getKey(), explicit.getValue());
    }
    if (type.equals("Content") || type.equals("Uri")) {
      return Content.ofUri(json.asString("").equals("None") ? "" : json.asString(""));
    }
    if (type.equals("PhysicalProperties") && json.isString()) {
      return null;
    }
    if (!json.isContainer() && !type.equals("BrickColor")) {
      return JsonValues.toLuau(heap, json);
    }
    List<Double> numbers = new ArrayList<>();
    flatten(json, numbers);
    boolean bytes = type.equals("Color3uint8");
    Object value =
        Datatypes.fromNumbers(
            bytes ? "Color3" : type,
            numbers.stream().mapToDouble(number -> bytes ? number / 255 : number).toArray());
    if (value == null) {
      throw new IllegalArgumentException(
          "a list of numbers needs a type, as in {\"Vector3\": [1, 2, 3]}");
    }
    return value;
  }

  private static void flatten(JsonNode json, List<Double> numbers) {
    if (json.isNumber()) {
      numbers.add(json.numberValue().doubleValue());
    } else if (json.isArray()) {
      json.forEach(item -> flatten(item, numbers));
    } else if (json.isObject()) {
      FIELDS.forEach(field -> flatten(json.path(field), numbers));
    }
  }

  private static EnumItem item(String enumName, String name) {
    EnumItem item = EnumType.of(enumName).coerce(LuaString.utf8(name));
    if (item == null) {
      throw new IllegalArgumentException("\"" + name + "\" is not a " + enumName);
    }
    return item;
  }
}
