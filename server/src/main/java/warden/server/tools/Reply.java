package warden.server.tools;

import java.util.Map;

/**
 * A tool's answer.
 *
 * @param fields one JSON object: strings, numbers, booleans, lists and maps, with no nulls
 */
public record Reply(Map<String, Object> fields, boolean isError) {
  public String toJson() {
    return Json.MAPPER.writeValueAsString(fields);
  }
}
