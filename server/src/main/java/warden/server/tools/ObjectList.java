package warden.server.tools;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;

/** An array of one to {@code most} objects, each with the same parameters. */
record ObjectList(List<Parameter<?>> parameters, int most) implements ValueType<List<Arguments>> {
  @Override
  public void describe(Map<String, Object> schema) {
    schema.put("type", "array");
    schema.put("minItems", 1);
    schema.put("maxItems", most);
    schema.put("items", Parameter.objectSchema(parameters));
  }

  @Override
  public String expectation() {
    return "an array of 1 to " + most + " objects like " + Parameter.signature(parameters);
  }

  @Override
  public @Nullable List<Arguments> coerce(Object json) {
    Object array = json instanceof String text ? parse(text) : json;
    if (!(array instanceof List<?> items) || items.isEmpty() || items.size() > most) {
      return null;
    }
    List<Arguments> objects = new ArrayList<>();
    for (Object item : items) {
      String place = "Item " + (objects.size() + 1) + " of the array";
      if (!(item instanceof Map<?, ?> fields)) {
        throw new Arguments.Invalid(
            "%s must be an object like %s, not %s."
                .formatted(place, Parameter.signature(parameters), Arguments.describe(item)));
      }
      try {
        objects.add(new Arguments(parameters, fields));
      } catch (Arguments.Invalid invalid) {
        throw new Arguments.Invalid(place + ": " + invalid.reason());
      }
    }
    return objects;
  }

  /** Some hosts send an array as its JSON text. */
  private static @Nullable Object parse(String text) {
    try {
      return Json.MAPPER.readValue(text, Object.class);
    } catch (JacksonException notJson) {
      return null;
    }
  }
}
