package warden.server.tools;

import java.util.LinkedHashMap;
import java.util.Map;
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
