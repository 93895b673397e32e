package warden.server.tools;

import java.util.LinkedHashMap;
import java.util.Map;

/** A call that is turned down before anything runs. It names the cause and the next step. */
public class Refusal extends RuntimeException {
  private final String reason;

  public Refusal(String reason) {
    super(reason, null, false, false);
    this.reason = reason;
  }

  public String reason() {
    return reason;
  }

  public Reply reply() {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("error", reason);
    addDetails(fields);
    return new Reply(fields, true);
  }

  void addDetails(Map<String, Object> fields) {}
}
