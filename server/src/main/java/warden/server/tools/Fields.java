package warden.server.tools;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import warden.server.jobs.Job;
import warden.server.jobs.Outcome;
import warden.server.jobs.Receipt;
import warden.server.jobs.Stuck;

/** A reply about a job while it is built, and the room that is left for its texts. */
final class Fields {
  /** Every key, number, id and hint: all but the texts that are measured. */
  private static final int FIXED_BYTES = 768;

  /** A receipt, but for its client and its note. */
  private static final int RECEIPT_BYTES = 320;

  private static final int LISTED_NAMES = 20;
  private static final int NAME_BYTES = 200;

  private final Map<String, Object> values = new LinkedHashMap<>();
  private final @Nullable Receipt receipt;
  private long room;

  Fields(long replyBytes, @Nullable Receipt receipt) {
    this.receipt = receipt;
    room = replyBytes - FIXED_BYTES;
    if (receipt != null) {
      String note = receipt.notJournalled();
      room -= RECEIPT_BYTES + Json.size(receipt.client()) + (note == null ? 0 : Json.size(note));
    }
  }

  long room() {
    return room;
  }

  /** For a value that is small, or has been measured by {@link #take}. */
  void put(String key, Object value) {
    values.put(key, value);
  }

  void reserve(long bytes) {
    room -= bytes;
  }

  /** As much of {@code text} as {@code share} holds. */
  String take(String text, long share) {
    String kept = Excerpt.of(text, share);
    room -= Json.size(kept);
    return kept;
  }

  /** The first few names, if there are any, and their number under {@code countKey} if not all. */
  void putNames(String key, String countKey, List<String> names) {
    long floor = room - room / 4;
    int listed = 0;
    List<String> kept = new ArrayList<>();
    for (; listed < Math.min(names.size(), LISTED_NAMES) && room > floor; listed++) {
      kept.add(take(names.get(listed), NAME_BYTES));
      reserve("'',".length());
    }
    if (!names.isEmpty()) {
      put(key, kept);
    }
    if (listed < names.size()) {
      put(countKey, names.size());
    }
  }

  /** What befell a job besides its outcome, each only if it did. */
  void putIncidents(Job job) {
    if (job.wasPreempted()) {
      put("preempted", true);
    }
    putNames("reloaded", "reloadedCount", job.reloaded());
  }

  void putOutcome(Outcome outcome, int offset, long share) {
    room -= OutcomeFields.add(values, outcome, offset, share);
  }

  /** Where a thread is, with texts that take three quarters of {@code share} at most. */
  Map<String, Object> describe(Stuck stuck, long share) {
    Map<String, Object> where = new LinkedHashMap<>();
    where.put("reason", ValueType.nameOf(stuck.reason()));
    where.put("line", stuck.line());
    where.put("traceback", take(stuck.traceback(), share / 2));
    where.put("detail", take(stuck.detail(), share / 4));
    return where;
  }

  Reply reply(boolean isError) {
    if (receipt != null) {
      put("receipt", receipt.fields());
    }
    return new Reply(values, isError);
  }
}
