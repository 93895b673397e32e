package warden.server.tools;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** One argument that a tool takes. */
public record Parameter<T>(
    String name, ValueType<T> type, String description, boolean required, @Nullable T fallback) {

  static <T> Parameter<T> required(String name, ValueType<T> type, String description) {
    return new Parameter<>(name, type, description, true, null);
  }

  static <T> Parameter<T> optional(String name, ValueType<T> type, String description) {
    return new Parameter<>(name, type, description, false, null);
  }

  static <T> Parameter<T> withDefault(
      String name, ValueType<T> type, T fallback, String description) {
    return new Parameter<>(name, type, description, false, fallback);
  }

  static Map<String, Object> objectSchema(List<Parameter<?>> parameters) {
    Map<String, Object> properties = new LinkedHashMap<>();
    for (Parameter<?> parameter : parameters) {
      properties.put(parameter.name(), parameter.schema());
    }
    Map<String, Object> schema = new LinkedHashMap<>();
    schema.put("type", "object");
    schema.put("properties", properties);
    schema.put(
        "required", parameters.stream().filter(Parameter::required).map(Parameter::name).toList());
    return schema;
  }

  /** Such as {@code {code, timeoutSec = 5, client?}}. */
  static String signature(List<Parameter<?>> parameters) {
    StringJoiner signature = new StringJoiner(", ", "{", "}");
    for (Parameter<?> parameter : parameters) {
      Object fallback = parameter.schema().get("default");
      String mark = parameter.required() ? "" : "?";
      signature.add(
          parameter.name()
              + (fallback == null ? mark : " = " + Json.MAPPER.writeValueAsString(fallback)));
    }
    return signature.toString();
  }

  /** One plain type, with no union, reference or null, since some hosts reject those. */
  Map<String, Object> schema() {
    Map<String, Object> schema = new LinkedHashMap<>();
    type.describe(schema);
    if (fallback != null) {
      schema.put("default", type.toJson(fallback));
    }
    schema.put("description", description);
    return schema;
  }
}
