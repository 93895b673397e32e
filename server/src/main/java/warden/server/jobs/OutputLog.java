package warden.server.jobs;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A job's output. Past its limit it keeps the head and the tail, and drops the middle. */
public final class OutputLog {
  /** Sees every line whole, as it is written, on the client's thread. */
  public interface Tap {
    void write(OutputLine.Level level, byte[] text);
  }

  /**
   * The kept lines from some number on. Gaps in their numbers are dropped lines.
   *
   * @param total how many lines were ever written, which is the number of the next one
   * @param dropped how many of them were not kept
   */
  public record Page(List<OutputLine> lines, long total, long dropped) {}

  /** What a line costs besides its text, so that empty lines cannot pile up either. */
  private static final int LINE_BYTES = 16;

  private final int limit;
  private final List<OutputLine> head = new ArrayList<>();
  private final Deque<OutputLine> tail = new ArrayDeque<>(1);
  private volatile @Nullable Tap tap;
  private long headBytes;
  private long tailBytes;
  private long total;

  OutputLog(int limit) {
    this.limit = limit;
  }

  public void setTap(Tap newTap) {
    tap = newTap;
  }

  public void write(OutputLine.Level level, byte[] text) {
    Tap current = tap;
    if (current != null) {
      current.write(level, text);
    }
    keep(level, SafeText.abridged(text, limit / 2));
  }

  /** Counts lines that were dropped before they came here. */
  public synchronized void skip(int lines) {
    total += lines;
  }

  public synchronized Page from(long cursor) {
    List<OutputLine> lines = new ArrayList<>();
    if (cursor < head.size()) {
      lines.addAll(head.subList((int) Math.max(0, cursor), head.size()));
    }
    for (OutputLine line : tail) {
      if (line.number() >= cursor) {
        lines.add(line);
      }
    }
    return new Page(lines, total, total - head.size() - tail.size());
  }

  /** About how much memory it takes, objects included. */
  synchronized long bytes() {
    return headBytes + tailBytes + 5L * LINE_BYTES * (head.size() + tail.size());
  }

  private synchronized void keep(OutputLine.Level level, SafeText text) {
    OutputLine line = new OutputLine(total++, level, text);
    if (line.number() == head.size() && headBytes + cost(line) <= limit / 2) {
      head.add(line);
      headBytes += cost(line);
      return;
    }
    tail.addLast(line);
    tailBytes += cost(line);
    while (headBytes + tailBytes > limit && tail.size() > 1) {
      tailBytes -= cost(tail.removeFirst());
    }
  }

  private static long cost(OutputLine line) {
    return LINE_BYTES + (long) line.text().text().length();
  }
}
