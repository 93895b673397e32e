package warden.server.tools;

import java.util.Map;
import warden.server.jobs.EncodedValue;
import warden.server.jobs.Outcome;

/** How a result or an error appears in a reply, a page at a time. */
final class OutcomeFields {
  private OutcomeFields() {}

  /**
   * Adds the fields, with their texts cut to {@code room}, and gives the size of those texts.
   *
   * @param offset where in the result or the error to start
   */
  static long add(Map<String, Object> fields, Outcome outcome, int offset, long room) {
    return switch (outcome) {
      case Outcome.Returned returned -> addResult(fields, returned, offset, room);
      case Outcome.Failed failed -> addError(fields, failed, offset, room);
    };
  }

  private static long addResult(
      Map<String, Object> fields, Outcome.Returned returned, int offset, long room) {
    EncodedValue first = returned.first();
    // A userdata's type can be any text.
    String type = Excerpt.of(first.type(), room / 4);
    long size = Json.size(type);
    if (first.value() instanceof String text) {
      size += addPage(fields, "result", TextPage.of(text, offset, room - size), first.cut());
    } else if (first.value() != null) {
      fields.put("result", first.value());
    }
    fields.put("valueType", type);
    if (first.escaped()) {
      fields.put("escaped", true);
    }
    if (returned.returnCount() > 1) {
      fields.put("returnCount", returned.returnCount());
    }
    return size;
  }

  private static long addError(
      Map<String, Object> fields, Outcome.Failed failed, int offset, long room) {
    String traceback = Excerpt.of(failed.traceback(), room / 3);
    long size = Json.size(traceback);
    size +=
        addPage(fields, "error", TextPage.of(failed.error().text(), offset, room - size), false);
    fields.put("traceback", traceback);
    fields.put("valueType", "nil");
    if (failed.error().escaped()) {
      fields.put("escaped", true);
    }
    if (!traceback.equals(failed.traceback())) {
      fields.put("truncated", true);
    }
    return size;
  }

  private static long addPage(
      Map<String, Object> fields, String key, TextPage page, boolean partIsGone) {
    fields.put(key, page.text());
    String loss =
        "Part is gone: it was nested too deeply, or past --max-result or what the journal keeps.";
    if (page.hasMore()) {
      String paging =
          "The %s is cut at %s of %s characters: get-job with resultOffset %s reads on."
              .formatted(key, page.end(), page.wholeLength(), page.end());
      fields.put("truncated", true);
      fields.put("nextResultOffset", page.end());
      fields.put("hint", partIsGone ? paging + " " + loss : paging);
    } else if (partIsGone) {
      fields.put("truncated", true);
      fields.put("hint", "The " + key + " is cut. " + loss);
    }
    return Json.size(page.text());
  }
}
