package warden.roblox.instances;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.Text;
import warden.luau.runtime.Values;
import warden.roblox.datatypes.Content;
import warden.roblox.datatypes.Datatypes;
import warden.roblox.datatypes.EnumItem;
import warden.roblox.datatypes.EnumType;
import warden.roblox.datatypes.Font;
import warden.roblox.reflection.ApiMember;

/** The types that the API table gives to properties: what each takes, and its defaults. */
public final class PropertyTypes {
  private static final String ENUM = "Enum.";

  private PropertyTypes() {}

  /** Whether nil is a value of the type. */
  static boolean isOptional(String type) {
    return type.equals("Ref") || type.equals("PhysicalProperties") || type.equals("OptionalCFrame");
  }

  /** What a property holds after being given {@code value}, or Roblox's error. */
  static @Nullable Object coerce(World world, ApiMember property, @Nullable Object value) {
    String type = property.type();
    if (value == null && isOptional(type)) {
      return null;
    }
    Object converted = convert(world, type, value);
    if (converted != null) {
      return converted;
    }
    String given = world.vm().typeOf(value);
    if (type.startsWith(ENUM) && (value instanceof LuaString || value instanceof Double)) {
      throw world.error(
          "Invalid value \""
              + Text.raw(world.vm(), value).toLatin1()
              + "\" for enum "
              + type.substring(ENUM.length()));
    }
    if (type.equals("Ref")) {
      throw world.error("invalid argument #3 (Instance expected, got " + given + ")");
    }
    given = value instanceof EnumItem item ? item.type().toLuau() : given;
    throw world.error(
        "Unable to assign property "
            + property.name()
            + ". "
            + expectation(type)
            + " expected, got "
            + given);
  }

  /** A value as the table writes it; null if there is none, or scripts have no type for it. */
  public static @Nullable Object parseDefault(String type, @Nullable String written) {
    if (written == null) {
      return type.startsWith("Content") ? parseDefault(type, "") : null;
    }
    if (type.startsWith(ENUM)) {
      return EnumType.of(type.substring(ENUM.length())).coerce(Double.valueOf(written));
    }
    return switch (type) {
      case "Bool" -> Boolean.valueOf(written);
      case "Float32" -> (double) Float.parseFloat(written);
      case "Float64", "Int32", "Int64" -> Double.valueOf(written);
      case "String", "ContentId" ->
          LuaString.latin1(written.replace("\\n", "\n").replace("\\t", "\t"));
      case "Content" -> Content.ofUri(written);
      case "Font" -> {
        String[] parts = written.split(" ", -1);
        yield new Font(
            parts[0], EnumItem.of("FontWeight", parts[1]), EnumItem.of("FontStyle", parts[2]));
      }
      default ->
          written.isEmpty()
              ? null
              : Datatypes.fromNumbers(
                  type,
                  Arrays.stream(written.split(" ", -1)).mapToDouble(Double::parseDouble).toArray());
    };
  }

  private static @Nullable Object convert(World world, String type, @Nullable Object value) {
    if (type.startsWith(ENUM)) {
      return EnumType.of(type.substring(ENUM.length())).coerce(value);
    }
    return switch (type) {
      case "Bool" -> Values.isTruthy(value);
      case "String", "ContentId" -> Values.toText(world.heap(), value);
      case "Float32", "Float64", "Int32", "Int64" -> narrow(type, Values.toNumber(value));
      default -> world.vm().typeOf(value).equals(expectation(type)) ? value : null;
    };
  }

  private static @Nullable Double narrow(String type, @Nullable Double number) {
    if (number == null) {
      return null;
    }
    return switch (type) {
      case "Float32" -> (double) number.floatValue();
      case "Int32" -> (double) Values.toInt(number);
      // Halves round away from zero, and what does not fit becomes the lowest value.
      case "Int64" ->
          Math.abs(number) < 0x1p63
              ? Math.copySign((double) Math.round(Math.abs(number)), number) + 0.0
              : -0x1p63;
      default -> number;
    };
  }

  private static String expectation(String type) {
    return switch (type) {
      case "String" -> "string";
      case "Float32" -> "float";
      case "Float64" -> "double";
      case "Int32" -> "int";
      case "Int64" -> "int64";
      case "Ref" -> "Instance";
      case "OptionalCFrame" -> "CFrame";
      default -> type;
    };
  }
}
