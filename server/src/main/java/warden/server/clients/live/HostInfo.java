package warden.server.clients.live;

import java.util.Set;
import tools.jackson.databind.JsonNode;

/**
 * What a host says of itself when it attaches.
 *
 * @param name the id that it would like
 * @param howToApprove what its owner must do before code may run
 */
public record HostInfo(
    String kind,
    String name,
    String description,
    int threadContext,
    boolean undo,
    String howToApprove) {
  private static final Set<String> KINDS = Set.of("studio", "lune");
  private static final int NAME_LENGTH = 48;
  private static final int TEXT_BYTES = 300;

  static HostInfo of(JsonNode attach) {
    String kind = attach.required("kind").asString();
    if (!KINDS.contains(kind)) {
      throw new IllegalArgumentException("unknown kind");
    }
    String name = Wire.text(attach.required("name"), TEXT_BYTES).replaceAll("[^\\w.-]+", "-");
    return new HostInfo(
        kind,
        name.isEmpty() ? kind : name.substring(0, Math.min(name.length(), NAME_LENGTH)),
        Wire.text(attach.required("description"), TEXT_BYTES),
        attach.required("threadContext").intValue(),
        attach.required("undo").booleanValue(),
        attach.has("howToApprove")
            ? Wire.text(attach.get("howToApprove"), TEXT_BYTES)
            : "Ask the user to allow it there.");
  }
}
