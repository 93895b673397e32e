package warden.server;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Assertions on JSON and on messages. */
public final class Expect {
  private static final JsonMapper LENIENT =
      JsonMapper.builder()
          .enable(
              JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_UNQUOTED_PROPERTY_NAMES)
          .build();

  private Expect() {}

  /** {@code actual} has these fields, and maybe others. A null stands for an absent one. */
  public static void assertFields(String expected, JsonNode actual) {
    for (var field : LENIENT.readTree(expected).properties()) {
      JsonNode value = field.getValue();
      assertEquals(
          value.isNull() ? null : value,
          actual.get(field.getKey()),
          () -> field.getKey() + " in " + actual);
    }
  }

  /** JSON in which quotes may be single, and keys need none. */
  public static JsonNode json(String text) {
    return LENIENT.readTree(text);
  }

  public static void assertMentions(String text, String... parts) {
    for (String part : parts) {
      assertTrue(text.contains(part), () -> "no " + part + " in: " + text);
    }
  }
}
