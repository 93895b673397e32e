package warden.server.journal;

import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import warden.server.jobs.EncodedValue;
import warden.server.jobs.Job;
import warden.server.jobs.JobState;
import warden.server.jobs.Outcome;
import warden.server.jobs.Receipt;
import warden.server.jobs.SafeText;

/** The journal's format: a line of JSON when a job is accepted, and another when it has ended. */
final class Records {
  private static final int FORMAT = 1;
  private static final String ACCEPTED = "accepted";
  private static final String ENDED = "ended";

  private Records() {}

  static byte[] accepted(Receipt receipt, @Nullable String name, String source) {
    Map<String, Object> record = start(ACCEPTED);
    record.putAll(receipt.fields());
    if (name != null) {
      record.put("name", name);
    }
    record.put("source", source);
    return line(record);
  }

  /** Keeps at most {@code chars} of each text. */
  static byte[] ended(Job job, int chars) {
    Map<String, Object> record = start(ENDED);
    record.put("jobId", job.id());
    record.put("endedAt", Timestamps.of(System.currentTimeMillis()));
    record.put("state", job.state().name().toLowerCase(Locale.ROOT));
    Outcome outcome = job.outcome();
    String cancelReason = job.cancelReason();
    if (outcome instanceof Outcome.Returned returned) {
      EncodedValue first = returned.first();
      Object value = first.value();
      if (value != null) {
        record.put("result", value instanceof String text ? head(text, chars) : value);
      }
      record.put("valueType", head(first.type(), chars));
      record.put("returnCount", returned.returnCount());
      flag(record, "escaped", first.escaped());
      flag(record, "truncated", first.cut() || returned.bytes() > chars);
    } else if (outcome instanceof Outcome.Failed failed) {
      String error = failed.error().text();
      record.put("error", head(error, chars));
      record.put("traceback", head(failed.traceback(), chars));
      flag(record, "escaped", failed.error().escaped());
      flag(record, "truncated", error.length() > chars);
    } else if (cancelReason != null) {
      record.put("cancelReason", head(cancelReason, chars));
    }
    return line(record);
  }

  /** The job, or null if the file lacks it. Lines that are torn or unknown are passed over. */
  static @Nullable RecalledJob find(Path file, String jobId, boolean onOtherServer)
      throws IOException {
    JsonNode accepted = null;
    // Quotes inside a source are escaped, so few lines but the job's own are parsed.
    String quotedId = '"' + jobId + '"';
    try (BufferedReader lines = Files.newBufferedReader(file, StandardCharsets.ISO_8859_1)) {
      for (String line; (line = lines.readLine()) != null; ) {
        JsonNode record = line.contains(quotedId) ? parse(line) : null;
        if (record == null || !jobId.equals(text(record, "jobId"))) {
          continue;
        }
        if (record.path("format").asInt(0) > FORMAT) {
          throw new JournalFailure("a newer release of the server wrote it");
        }
        String kind = text(record, "record");
        if (kind.equals(ACCEPTED)) {
          accepted = record;
        } else if (kind.equals(ENDED) && accepted != null) {
          return recall(accepted, record, onOtherServer);
        }
      }
    }
    return accepted == null ? null : recall(accepted, accepted.path("none"), onOtherServer);
  }

  private static RecalledJob recall(JsonNode accepted, JsonNode ended, boolean onOtherServer) {
    Receipt receipt =
        new Receipt(
            text(accepted, "jobId"),
            text(accepted, "tool"),
            text(accepted, "client"),
            text(accepted, "sourceSha256"),
            accepted.path("threadContext").asInt(0),
            text(accepted, "approval"),
            text(accepted, "acceptedAt"),
            null);
    JobState state =
        switch (text(ended, "state")) {
          case "completed" -> JobState.COMPLETED;
          case "failed" -> JobState.FAILED;
          case "cancelled" -> JobState.CANCELLED;
          case "lost" -> JobState.LOST;
          default -> onOtherServer ? JobState.RUNNING : JobState.LOST;
        };
    return new RecalledJob(
        receipt,
        accepted.path("name").stringValue(null),
        state,
        outcome(state, ended),
        ended.path("cancelReason").stringValue(null),
        onOtherServer);
  }

  private static @Nullable Outcome outcome(JobState state, JsonNode ended) {
    boolean escaped = ended.path("escaped").asBoolean(false);
    boolean cut = ended.path("truncated").asBoolean(false);
    if (state == JobState.FAILED) {
      String error = text(ended, "error") + (cut ? " [the journal keeps no more]" : "");
      return new Outcome.Failed(new SafeText(error, escaped), text(ended, "traceback"));
    }
    if (state != JobState.COMPLETED) {
      return null;
    }
    JsonNode result = ended.path("result");
    Object value =
        switch (result.getNodeType()) {
          case STRING -> result.stringValue();
          case BOOLEAN -> result.booleanValue();
          case NUMBER -> result.numberValue();
          default -> null;
        };
    return new Outcome.Returned(
        new EncodedValue(value, text(ended, "valueType"), escaped, cut),
        ended.path("returnCount").asInt(1));
  }

  private static @Nullable JsonNode parse(String line) {
    try {
      return JsonMapper.shared().readTree(line.getBytes(StandardCharsets.ISO_8859_1));
    } catch (JacksonException torn) {
      return null;
    }
  }

  private static String text(JsonNode record, String key) {
    return record.path(key).stringValue("");
  }

  private static Map<String, Object> start(String kind) {
    Map<String, Object> record = new LinkedHashMap<>();
    record.put("format", FORMAT);
    record.put("record", kind);
    return record;
  }

  private static void flag(Map<String, Object> record, String key, boolean set) {
    if (set) {
      record.put(key, true);
    }
  }

  private static String head(String text, int chars) {
    if (text.length() <= chars) {
      return text;
    }
    return text.substring(0, Character.isLowSurrogate(text.charAt(chars)) ? chars - 1 : chars);
  }

  private static byte[] line(Map<String, Object> record) {
    ByteArrayOutputStream line = new ByteArrayOutputStream(512);
    JsonMapper.shared().writeValue(line, record);
    line.write('\n');
    return line.toByteArray();
  }
}
