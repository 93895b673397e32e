package warden.server.tools;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import warden.server.clients.AssertionReport;
import warden.server.jobs.EncodedValue;
import warden.server.jobs.Job;
import warden.server.jobs.SafeText;
import warden.server.jobs.Stuck;

/** The reply of assert-state. Every assertion is in it, and the longest texts are cut to fit. */
final class AssertionReply {
  /** An entry with every key, and a few characters of each text. */
  private static final int SHORTEST_ENTRY = 270;

  /** The receipt, the keys around the entries, and a little of all the rest. */
  private static final int OTHER_BYTES = 2500;

  private AssertionReply() {}

  static int mostAssertions(int replyBytes) {
    return (replyBytes - OTHER_BYTES) / SHORTEST_ENTRY;
  }

  static Reply of(
      Job job,
      List<String> expressions,
      AssertionReport report,
      long elapsedNanos,
      int replyBytes) {
    Fields fields = new Fields(replyBytes, job.receipt());
    List<Map<String, Object>> results = new ArrayList<>();
    for (int i = 0; i < expressions.size(); i++) {
      results.add(entry(expressions.get(i), report.results().get(i)));
    }
    Stuck stuck = report.stuck();
    fields.put(
        "passed", stuck == null && report.results().stream().allMatch(result -> result.passed()));
    fields.put("results", results);
    fields.put("elapsedMs", elapsedNanos / 1_000_000);

    // All else shares what the entries leave at their shortest.
    long entries = (long) SHORTEST_ENTRY * results.size();
    fields.reserve(entries);
    fields.putIncidents(job);
    if (stuck != null) {
      fields.put("timedOut", true);
      fields.put("stuck", fields.describe(stuck, fields.room() / 3));
    }
    OutputExcerpt output = new OutputExcerpt(job.output().from(0));
    long forOutput = output.size(fields.room() / 2);
    fields.reserve(fit(results, entries + fields.room() - forOutput) - entries);
    output.addTo(fields);
    fields.put("jobId", job.id());
    return fields.reply(false);
  }

  private static Map<String, Object> entry(String expression, AssertionReport.Result result) {
    Map<String, Object> entry = new LinkedHashMap<>();
    entry.put("expr", expression);
    entry.put("passed", result.passed());
    addValue(entry, "actual", result.actual(), !result.passed());
    if (!result.passed()) {
      addValue(entry, "expected", result.expected(), true);
    }
    SafeText error = result.error();
    if (error != null) {
      entry.put("error", error.text());
    }
    return entry;
  }

  /** A failure has the types too, since the string "nil" and nil look alike. */
  private static void addValue(
      Map<String, Object> entry, String key, @Nullable EncodedValue value, boolean withType) {
    if (value == null) {
      return;
    }
    entry.put(key, value.value() == null ? "nil" : value.value());
    if (withType) {
      entry.put(key + "Type", value.type());
    }
    if (value.escaped()) {
      entry.put("escaped", true);
    }
    if (value.cut()) {
      entry.put("truncated", true);
    }
  }

  /** Halves the length that a text may have until all fit in {@code room}, and gives their size. */
  private static long fit(List<Map<String, Object>> entries, long room) {
    List<Map<String, Object>> whole = List.copyOf(entries);
    long size;
    long longest = room * 2;
    do {
      longest /= 2;
      for (int i = 0; i < whole.size(); i++) {
        entries.set(i, cut(whole.get(i), longest));
      }
      size = Json.sizeOf(entries);
    } while (size > room && longest > 0);
    return size;
  }

  private static Map<String, Object> cut(Map<String, Object> entry, long longest) {
    Map<String, Object> cut = new LinkedHashMap<>(entry);
    for (Map.Entry<String, Object> field : entry.entrySet()) {
      if (field.getValue() instanceof String text) {
        String kept = Json.head(text, longest);
        if (kept.length() < text.length()) {
          cut.put(field.getKey(), kept);
          cut.put("truncated", true);
        }
      }
    }
    return cut;
  }
}
