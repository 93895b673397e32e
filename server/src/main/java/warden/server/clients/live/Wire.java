package warden.server.clients.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;
import warden.server.clients.Activity;
import warden.server.clients.AssertionReport;
import warden.server.jobs.EncodedValue;
import warden.server.jobs.JobLimits;
import warden.server.jobs.Outcome;
import warden.server.jobs.OutputLine;
import warden.server.jobs.OutputLog;
import warden.server.jobs.SafeText;
import warden.server.jobs.Stuck;

/**
 * Reads the parts of a host's messages, and keeps no more of each than its limit. What is malformed
 * throws a {@code JacksonException} or an {@link IllegalArgumentException}.
 */
final class Wire {
  private static final int NOTE_BYTES = 64 << 10;
  private static final int MOST_PLACES = 10;

  /** The most that JSON makes of one byte, as in a control character's escape. */
  private static final int ESCAPE_BYTES = 6;

  private Wire() {}

  static ObjectNode message(String type) {
    return JsonNodeFactory.instance.objectNode().put("type", type);
  }

  /** The size of the largest message that a sound host can send. */
  static long mostBytes(JobLimits limits) {
    long text = (long) limits.resultBytes() + limits.outputBytes() + (2 << 20);
    return Math.min(ESCAPE_BYTES * text, 1 << 30);
  }

  /** Lines of output are the only long list, and each costs more bytes than it has tokens. */
  static JsonMapper reader(JobLimits limits) {
    StreamReadConstraints constraints =
        StreamReadConstraints.builder()
            .maxTokenCount(limits.outputBytes() + 10_000L)
            .maxStringLength(Integer.MAX_VALUE)
            .build();
    return new JsonMapper(JsonFactory.builder().streamReadConstraints(constraints).build());
  }

  static String text(JsonNode text, int limit) {
    return SafeText.abridged(bytes(text), limit).text();
  }

  static String note(JsonNode text) {
    return text(text, NOTE_BYTES);
  }

  static Outcome outcome(JsonNode outcome, int limit) {
    if (outcome.has("value")) {
      return new Outcome.Returned(
          value(outcome.get("value"), limit), outcome.required("count").intValue());
    }
    return new Outcome.Failed(
        SafeText.abridged(bytes(outcome.required("error")), limit),
        note(outcome.required("traceback")));
  }

  static void copyLines(JsonNode lines, OutputLog log) {
    for (JsonNode line : lines) {
      if (line.has("dropped")) {
        log.skip(Math.max(0, line.get("dropped").intValue()));
      } else if (line.has("level")) {
        log.write(
            constant(OutputLine.Level.class, line.get("level")), bytes(line.required("text")));
      } else {
        log.write(OutputLine.Level.PRINT, bytes(line));
      }
    }
  }

  static Stuck stuck(JsonNode where) {
    return new Stuck(
        constant(Stuck.Reason.class, where.required("reason")),
        where.required("line").intValue(),
        note(where.required("traceback")),
        note(where.required("detail")));
  }

  static Activity activity(JsonNode activity) {
    List<Activity.Threads> waits = new ArrayList<>();
    for (JsonNode wait : first(activity.path("waits"), MOST_PLACES)) {
      waits.add(
          new Activity.Threads(
              stuck(wait.required("where")),
              wait.required("count").intValue(),
              wait.required("main").booleanValue()));
    }
    return new Activity(
        activity.required("threads").intValue(),
        activity.required("connections").intValue(),
        waits);
  }

  static AssertionReport.Result assertion(JsonNode result) {
    return new AssertionReport.Result(
        result.required("passed").booleanValue(),
        result.has("actual") ? value(result.get("actual"), NOTE_BYTES) : null,
        result.has("expected") ? value(result.get("expected"), NOTE_BYTES) : null,
        result.has("error") ? SafeText.abridged(bytes(result.get("error")), NOTE_BYTES) : null);
  }

  static List<JsonNode> first(JsonNode list, int most) {
    return list.valueStream().limit(most).toList();
  }

  private static EncodedValue value(JsonNode value, int limit) {
    String type = text(value.required("type"), 100);
    byte[] bytes = bytes(value.required("text"));
    int length = SafeText.cutLength(bytes, limit);
    SafeText text = SafeText.of(bytes, length);
    boolean cut = value.has("cut") || length < bytes.length;
    return new EncodedValue(scalar(type, text.text()), type, text.escaped(), cut);
  }

  private static @Nullable Object scalar(String type, String text) {
    return switch (type) {
      case "nil" -> null;
      case "boolean" -> Boolean.valueOf(text);
      case "number" ->
          text.endsWith("nan") || text.endsWith("inf")
              ? text.replace("-nan", "nan")
              : EncodedValue.scalarOf(Double.parseDouble(text));
      default -> text;
    };
  }

  private static byte[] bytes(JsonNode text) {
    return text.isString()
        ? text.stringValue().getBytes(UTF_8)
        : HexFormat.of().parseHex(text.required("hex").asString());
  }

  private static <E extends Enum<E>> E constant(Class<E> type, JsonNode name) {
    return Enum.valueOf(type, name.asString().toUpperCase(Locale.ROOT));
  }
}
