package warden.server.tools;

import java.util.Map;
import warden.server.jobs.EncodedValue;
import warden.server.jobs.Outcome;

/** How a result or an error appears in a reply. */
final class OutcomeFields {
  private OutcomeFields() {}

  /** Adds the fields, with their texts cut to {@code room}, and gives the size of those texts. */
  static long add(Map<String, Object> fields, Outcome outcome, long room) {
    return switch (outcome) {
      case Outcome.Returned returned -> addResult(fields, returned, room);
      case Outcome.Failed failed -> addError(fields, failed, room);
    };
  }

  private static long addResult(Map<String, Object> fields, Outcome.Returned returned, long room) {
    EncodedValue first = returned.first();
    String whole = first.value() instanceof String text ? text : "";
    // A userdata's type can be any text.
    String type = Excerpt.of(first.type(), room / 4);
    String kept = Json.head(whole, room - Json.size(type));
    if (first.value() != null) {
      fields.put("result", first.value() instanceof String ? kept : first.value());
    }
    fields.put("valueType", type);
    if (first.escaped()) {
      fields.put("escaped", true);
    }
    if (returned.returnCount() > 1) {
      fields.put("returnCount", returned.returnCount());
    }
    if (kept.length() < whole.length() || first.cut()) {
      fields.put("truncated", true);
      fields.put("hint", howToReadTheRest(kept.length(), whole.length(), first.cut()));
    }
    return Json.size(type) + Json.size(kept);
  }

  private static String howToReadTheRest(int shown, int kept, boolean endIsGone) {
    String paging =
        "The result is cut at %s of %s characters: get-job with resultOffset %s reads on."
            .formatted(shown, kept, shown);
    String loss = "Its end was past the limit on kept results (--max-result), and is gone.";
    if (shown == kept) {
      return "The result is cut. " + loss;
    }
    return endIsGone ? paging + " " + loss : paging;
  }

  private static long addError(Map<String, Object> fields, Outcome.Failed failed, long room) {
    String traceback = Excerpt.of(failed.traceback(), room / 3);
    String error = Excerpt.of(failed.error().text(), room - Json.size(traceback));
    fields.put("error", error);
    fields.put("traceback", traceback);
    fields.put("valueType", "nil");
    if (failed.error().escaped()) {
      fields.put("escaped", true);
    }
    if (!error.equals(failed.error().text()) || !traceback.equals(failed.traceback())) {
      fields.put("truncated", true);
    }
    return Json.size(error) + Json.size(traceback);
  }
}
