package warden.server.tools;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import warden.server.jobs.OutputLine;
import warden.server.jobs.OutputLog;

/** A job's output in a reply: all of it, or its head and tail around a line that marks the gap. */
final class OutputExcerpt {
  private static final int LINE_BYTES = "{'level':'print','text':''},".length();
  private static final int FLAG_BYTES = ",'truncated':true".length();
  private static final int HINT_BYTES = 72;
  static final int GAP_BYTES = 192;

  /** With less room than this, a line is left out rather than cut. */
  private static final int SHORTEST_CUT = 256;

  private final List<OutputLine> lines;
  private final long total;

  OutputExcerpt(OutputLog.Page page) {
    this.lines = page.lines();
    this.total = page.total();
  }

  /** The room that all of it needs, or {@code atMost}. */
  long size(long atMost) {
    long size = lines.size() < total ? GAP_BYTES : 0;
    for (int i = 0; i < lines.size() && size < atMost; i++) {
      size += size(lines.get(i));
    }
    return Math.min(size, atMost);
  }

  void addTo(Fields fields) {
    long room = fields.room();
    if (total == 0) {
      return;
    }
    boolean fits = lines.size() == total && size(room + 1) <= room;
    Run head = new Run(fits ? room : (room - GAP_BYTES) / (lines.size() > 1 ? 2 : 1));
    int first = 0;
    while (first < lines.size() && head.add(lines.get(first), first)) {
      first++;
    }
    Run tail = new Run(room - GAP_BYTES - head.used);
    int last = lines.size() - 1;
    while (last >= first && tail.add(lines.get(last), total - 1 - tail.shown.size())) {
      last--;
    }
    List<Object> output = new ArrayList<>(head.shown);
    long omitted = total - head.shown.size() - tail.shown.size();
    if (omitted > 0) {
      String note =
          omitted + " lines left out; get-job with cursor " + first + " reads those that were kept";
      output.add(entry("gap", note));
    }
    output.addAll(tail.shown.reversed());
    fields.put("output", output);
    if (omitted > 0) {
      fields.put("omittedLines", omitted);
    }
  }

  static long size(OutputLine line) {
    return LINE_BYTES + Json.size(line.text().text()) + (line.text().escaped() ? FLAG_BYTES : 0);
  }

  /** A line's entry, with all of its text or a part. */
  static Map<String, Object> entry(OutputLine line, String text) {
    Map<String, Object> entry = entry(ValueType.nameOf(line.level()), text);
    if (line.text().escaped()) {
      entry.put("escaped", true);
    }
    return entry;
  }

  static Map<String, Object> entry(String level, String text) {
    Map<String, Object> entry = new LinkedHashMap<>();
    entry.put("level", level);
    entry.put("text", text);
    return entry;
  }

  /** Consecutive lines, taken from one end while there is room. */
  private static final class Run {
    final List<Object> shown = new ArrayList<>();
    long used;
    private final long room;

    Run(long room) {
      this.room = room;
    }

    /** Whether the line was taken: it must be the next in number, and fit, if only in part. */
    boolean add(OutputLine line, long expectedNumber) {
      long left = room - used;
      long size = size(line);
      // Only a line that could never fit is cut; a short one waits for the other end, or a page.
      boolean cut = size > left;
      if (line.number() != expectedNumber || (cut && (size <= room || left < SHORTEST_CUT))) {
        return false;
      }
      String text = line.text().text();
      Map<String, Object> entry =
          entry(
              line,
              cut ? Excerpt.of(text, left - LINE_BYTES - 2L * FLAG_BYTES - HINT_BYTES) : text);
      if (cut) {
        entry.put("truncated", true);
        entry.put("hint", "get-job with cursor " + line.number() + " pages through it.");
      }
      shown.add(entry);
      used += Math.min(size, left);
      return true;
    }
  }
}
