package warden.roblox.scheduler;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.SequencedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The 60 Hz frames, and the timers that they serve. Frames with nothing to do are skipped. */
final class Frames {
  static final long NEVER = Long.MAX_VALUE;

  private static final long PER_SECOND = 60;
  private static final long NANOS_PER_SECOND = 1_000_000_000;

  /** Over a century, and far from overflowing. */
  private static final double LONGEST_WAIT_NANOS = 4e18;

  /** One resumption point: an event, or with none the timers of its phase. */
  private record Point(FramePhase phase, @Nullable FrameEvent event) {}

  private final Clock clock;
  private final TreeSet<Wakeup> legacyTimers = new TreeSet<>(Frames::byDueTime);
  private final TreeSet<Wakeup> taskTimers = new TreeSet<>(Frames::byDueTime);
  private List<Point> points =
      List.of(new Point(FramePhase.LEGACY_WAITS, null), new Point(FramePhase.TASK_WAITS, null));

  /** The rest of the present frame; null between frames. */
  private @Nullable Iterator<Point> ahead;

  private @Nullable TreeSet<Wakeup> dueTimers;
  private long frameStart;
  private long lastSerialBeforeFrame;
  private long lastSerial;
  private long frameLength;

  /** When the latest frame began, or when listeners came if there were none before. */
  private long tickingSince = NEVER;

  Frames(Clock clock) {
    this.clock = clock;
  }

  void addEvent(FramePhase phase, FrameEvent event) {
    // A new list, since a frame may be under way.
    List<Point> more = new ArrayList<>(points);
    more.add(new Point(phase, event));
    more.sort(Comparator.comparing(Point::phase));
    points = more;
  }

  /** Sets a timer. One that is infinitely long is never due, and keeps no frames coming. */
  void schedule(Wakeup wakeup, double seconds, boolean legacy) {
    double nanos = seconds > 0 ? Math.ceil(seconds * Clock.NANOS_PER_SECOND) : 0;
    wakeup.since = clock.now();
    wakeup.due = nanos < LONGEST_WAIT_NANOS ? wakeup.since + (long) nanos : NEVER;
    wakeup.serial = ++lastSerial;
    if (wakeup.due != NEVER) {
      wakeup.timers = legacy ? legacyTimers : taskTimers;
      wakeup.timers.add(wakeup);
    }
  }

  boolean hasTimers() {
    return !legacyTimers.isEmpty() || !taskTimers.isEmpty();
  }

  boolean isInFrame() {
    return ahead != null;
  }

  /** When the next frame with something to do begins, or {@link #NEVER}. */
  long nextFrame() {
    boolean ticking = false;
    for (Point point : points) {
      ticking |= point.event != null && point.event.hasListeners();
    }
    if (!ticking) {
      tickingSince = NEVER;
    } else if (tickingSince == NEVER) {
      tickingSince = clock.now();
    }
    long next = ticking ? firstTickAfter(tickingSince) : NEVER;
    return Math.min(next, Math.min(frameOfFirst(legacyTimers), frameOfFirst(taskTimers)));
  }

  /** Begins a frame if one is due, and says whether it did. */
  boolean tryBeginFrame() {
    long next = nextFrame();
    long now = next == NEVER ? 0 : clock.now();
    if (now < next) {
      return false;
    }
    frameLength = tickingSince == NEVER ? 0 : now - tickingSince;
    if (tickingSince != frameStart || frameLength == 0) {
      // The frame before this one was skipped, but scripts must not be able to tell.
      frameLength = NANOS_PER_SECOND / PER_SECOND;
    }
    frameStart = now;
    tickingSince = now;
    lastSerialBeforeFrame = lastSerial;
    ahead = points.iterator();
    return true;
  }

  /** The next timer that is due in the frame's present phase, if any. */
  @Nullable Wakeup pollDue() {
    TreeSet<Wakeup> timers = dueTimers;
    if (timers == null) {
      return null;
    }
    Wakeup first = timers.isEmpty() ? null : timers.first();
    if (first == null || first.due > frameStart || first.serial > lastSerialBeforeFrame) {
      return null;
    }
    timers.pollFirst();
    first.timers = null;
    return first;
  }

  /** Moves on to the frame's next phase, or ends the frame. */
  void advance() {
    dueTimers = null;
    if (ahead == null || !ahead.hasNext()) {
      ahead = null;
      return;
    }
    Point point = ahead.next();
    if (point.event == null) {
      dueTimers = point.phase == FramePhase.LEGACY_WAITS ? legacyTimers : taskTimers;
    } else if (point.event.hasListeners()) {
      point.event.fire(frameLength / Clock.NANOS_PER_SECOND);
    }
  }

  private static long frameOfFirst(SequencedSet<Wakeup> timers) {
    if (timers.isEmpty()) {
      return NEVER;
    }
    Wakeup first = timers.getFirst();
    return firstTickAfter(Math.max(first.since, first.due - 1));
  }

  private static long firstTickAfter(long time) {
    long second = time - time % NANOS_PER_SECOND;
    long tick = time % NANOS_PER_SECOND * PER_SECOND / NANOS_PER_SECOND + 1;
    // Rounded up, so that a tick's own time does not count as being before it.
    return second + Math.ceilDiv(tick * NANOS_PER_SECOND, PER_SECOND);
  }

  private static int byDueTime(Wakeup a, Wakeup b) {
    return a.due != b.due ? Long.compare(a.due, b.due) : Long.compare(a.serial, b.serial);
  }
}
