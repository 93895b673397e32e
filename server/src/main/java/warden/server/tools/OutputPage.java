package warden.server.tools;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import warden.server.jobs.OutputLine;
import warden.server.jobs.OutputLog;

/** A job's output from a cursor on, as far as a reply has room. */
final class OutputPage {
  /** An entry's keys and flags, and the hint of one that is cut. */
  private static final int CUT_LINE_BYTES = 200;

  private final OutputLog.Page page;
  private final long cursor;
  private final int lineOffset;

  /** {@code lineOffset} is where to start within the line at the cursor. */
  OutputPage(OutputLog log, long cursor, int lineOffset) {
    this.page = log.from(cursor);
    this.cursor = Math.min(cursor, page.total());
    this.lineOffset = lineOffset;
  }

  /** The room that all of it needs, or {@code atMost}. */
  long size(long atMost) {
    return Math.min(atMost, new OutputExcerpt(page).size(atMost) + CUT_LINE_BYTES);
  }

  void addTo(Fields fields) {
    List<Object> output = new ArrayList<>();
    long room = fields.room();
    long next = cursor;
    for (OutputLine line : page.lines()) {
      long gap = line.number() - next;
      long size = OutputExcerpt.size(line) + (gap > 0 ? OutputExcerpt.GAP_BYTES : 0);
      // The first line is cut if need be, so that every page gets further.
      if (size > room && !output.isEmpty()) {
        break;
      }
      if (gap > 0) {
        output.add(OutputExcerpt.entry("gap", gap + " lines were dropped (--max-output)"));
      }
      long textRoom = room - CUT_LINE_BYTES - (gap > 0 ? OutputExcerpt.GAP_BYTES : 0);
      TextPage text =
          TextPage.of(
              line.text().text(),
              line.number() == cursor ? lineOffset : 0,
              size > room ? textRoom : room);
      output.add(entry(line, text));
      room -= size;
      next = line.number() + 1;
    }
    fields.put("output", output);
    fields.put("nextCursor", next);
    if (next < page.total()) {
      fields.put("unreadLines", page.total() - next);
    }
    fields.put("droppedLines", page.dropped());
  }

  private static Map<String, Object> entry(OutputLine line, TextPage text) {
    Map<String, Object> entry = OutputExcerpt.entry(line, text.text());
    if (text.hasMore()) {
      entry.put("truncated", true);
      entry.put(
          "hint",
          "get-job with cursor %s and lineOffset %s reads on."
              .formatted(line.number(), text.end()));
    }
    return entry;
  }
}
