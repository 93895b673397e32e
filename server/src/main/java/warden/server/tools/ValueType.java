package warden.server.tools;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A kind of argument: its JSON schema, and how it is read from what agents really send. */
public interface ValueType<T> {
  /** Adds the schema's keywords. */
  void describe(Map<String, Object> schema);

  /** Completes "It must be ...". */
  String expectation();

  /** What is taken, and what becomes of it. */
  default String constraints() {
    return expectation();
  }

  /** The value, or null if {@code json} cannot be taken for one. */
  @Nullable T coerce(Object json);

  default Object toJson(T value) {
    return value;
  }

  /** The name of an enum constant in arguments and replies. */
  static String nameOf(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  /** A string. */
  record Text() implements ValueType<String> {
    @Override
    public void describe(Map<String, Object> schema) {
      schema.put("type", "string");
    }

    @Override
    public String expectation() {
      return "a string";
    }

    @Override
    public @Nullable String coerce(Object json) {
      return json instanceof String text ? text : null;
    }
  }

  /**
   * A number that is clamped to a range. The schema leaves the range out, since a host that
   * validates would refuse what the tool takes.
   */
  record Clamped(double min, double max) implements ValueType<Double> {
    @Override
    public void describe(Map<String, Object> schema) {
      schema.put("type", "number");
    }

    @Override
    public String expectation() {
      return "a number";
    }

    @Override
    public String constraints() {
      return max == Double.MAX_VALUE
          ? "a number, raised to " + toJson(min) + " if below it"
          : "a number, clamped to " + toJson(min) + ".." + toJson(max);
    }

    @Override
    public @Nullable Double coerce(Object json) {
      Double number = numberIn(json);
      return number == null ? null : Math.clamp(number, min, max);
    }

    /** Without a fraction where it has none, as agents write it. */
    @Override
    public Object toJson(Double value) {
      long whole = value.longValue();
      return Math.abs(value) < 0x1p53 && value == (double) whole ? (Object) whole : value;
    }
  }

  /** A whole number, refused outside its range. */
  record Whole(int min, int max) implements ValueType<Integer> {
    /** A place in a list or a text. */
    static final Whole OFFSET = new Whole(0, Integer.MAX_VALUE);

    @Override
    public void describe(Map<String, Object> schema) {
      schema.put("type", "integer");
      schema.put("minimum", min);
      if (max < Integer.MAX_VALUE) {
        schema.put("maximum", max);
      }
    }

    @Override
    public String expectation() {
      return "a whole number from " + min + " to " + max;
    }

    @Override
    public @Nullable Integer coerce(Object json) {
      Double number = numberIn(json);
      if (number == null || number != Math.rint(number) || number < min || number > max) {
        return null;
      }
      return number.intValue();
    }
  }

  /** Luau source for one value. A JSON number or boolean is source for itself. */
  record Expression() implements ValueType<String> {
    @Override
    public void describe(Map<String, Object> schema) {
      schema.put("type", "string");
    }

    @Override
    public String expectation() {
      return "a Luau expression in a string";
    }

    @Override
    public @Nullable String coerce(Object json) {
      return json instanceof String || json instanceof Number || json instanceof Boolean
          ? json.toString()
          : null;
    }
  }

  /** A name that replies and the journal can quote as it is. */
  record Id() implements ValueType<String> {
    @Override
    public void describe(Map<String, Object> schema) {
      schema.put("type", "string");
    }

    @Override
    public String expectation() {
      return "1 to 64 letters, digits, dots, hyphens or underscores";
    }

    @Override
    public @Nullable String coerce(Object json) {
      return json instanceof String text && Pattern.matches("[\\w.-]{1,64}", text) ? text : null;
    }
  }

  /** A boolean, or its name in a string. */
  record Flag() implements ValueType<Boolean> {
    @Override
    public void describe(Map<String, Object> schema) {
      schema.put("type", "boolean");
    }

    @Override
    public String expectation() {
      return "true or false";
    }

    @Override
    public @Nullable Boolean coerce(Object json) {
      return switch (json.toString().toLowerCase(Locale.ROOT)) {
        case "true" -> true;
        case "false" -> false;
        default -> null;
      };
    }
  }

  /** One of an enum's constants, in any letter case. */
  record Choice<E extends Enum<E>>(Class<E> constants) implements ValueType<E> {
    @Override
    public void describe(Map<String, Object> schema) {
      schema.put("type", "string");
      schema.put("enum", names());
    }

    @Override
    public String expectation() {
      return "one of \"" + String.join("\", \"", names()) + "\"";
    }

    @Override
    public @Nullable E coerce(Object json) {
      for (E constant : constants.getEnumConstants()) {
        if (json instanceof String text && constant.name().equalsIgnoreCase(text)) {
          return constant;
        }
      }
      return null;
    }

    @Override
    public Object toJson(E value) {
      return nameOf(value);
    }

    private List<String> names() {
      return Arrays.stream(constants.getEnumConstants()).map(ValueType::nameOf).toList();
    }
  }

  private static @Nullable Double numberIn(Object json) {
    if (json instanceof Number number) {
      return number.doubleValue();
    }
    // BigDecimal takes no "NaN" or "1f", unlike parseDouble, but is slow on very long input.
    if (json instanceof String text && text.length() <= 100) {
      try {
        return new BigDecimal(text.strip()).doubleValue();
      } catch (NumberFormatException notANumber) {
        return null;
      }
    }
    return null;
  }
}
