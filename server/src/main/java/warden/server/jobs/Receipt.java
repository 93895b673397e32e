package warden.server.jobs;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What was accepted to run, where, and on whose approval.
 *
 * @param acceptedAt in ISO 8601
 * @param notJournalled why the journal lacks the job or its outcome, if it does
 */
public record Receipt(
    String jobId,
    String tool,
    String client,
    String sourceSha256,
    int threadContext,
    String approval,
    String acceptedAt,
    @Nullable String notJournalled) {

  public Receipt notJournalledBecause(String reason) {
    return new Receipt(
        jobId, tool, client, sourceSha256, threadContext, approval, acceptedAt, reason);
  }

  /** As replies and the journal give it. */
  public Map<String, Object> fields() {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("jobId", jobId);
    fields.put("tool", tool);
    fields.put("client", client);
    fields.put("sourceSha256", sourceSha256);
    fields.put("threadContext", threadContext);
    fields.put("approval", approval);
    fields.put("acceptedAt", acceptedAt);
    if (notJournalled != null) {
      fields.put("journalled", false);
      fields.put("journalNote", notJournalled);
    }
    return fields;
  }
}
