package warden.server.tools;

import java.util.Map;
import java.util.concurrent.CompletableFuture;

/**
 * A tool's answer.
 *
 * @param fields one JSON object: strings, numbers, booleans, lists and maps, with no nulls
 */
public record Reply(Map<String, Object> fields, boolean isError) {
  static CompletableFuture<Reply> now(Map<String, Object> fields) {
    return CompletableFuture.completedFuture(new Reply(fields, false));
  }

  public String toJson() {
    return Json.MAPPER.writeValueAsString(fields);
  }
}
