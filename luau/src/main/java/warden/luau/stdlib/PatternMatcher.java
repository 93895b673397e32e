package warden.luau.stdlib;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaStringBuilder;
import warden.luau.runtime.LuaThread;

/** Looks for a pattern in a string by backtracking, for one call. Indices count from 0. */
final class PatternMatcher {
  private static final int MAX_CAPTURES = 32;

  /** The reference's limit on nested choices and captures. It also bounds the Java stack. */
  private static final int MAX_DEPTH = 200;

  private static final int NO_MATCH = -1;

  // What stands in place of a capture's end.
  private static final int STILL_OPEN = -1;
  private static final int POSITION = -2;

  private static final int[] NO_CAPTURES = {};

  private final Call call;
  private final LuaThread thread;
  private final LuaString text;
  private final byte[] subject;
  private final LuaPattern pattern;
  private final boolean anchored;

  /** The start and the end of each capture. */
  private int[] bounds = NO_CAPTURES;

  private int captures;
  private int start;
  private int end;

  PatternMatcher(Call call, LuaString text, LuaPattern pattern, boolean anchored) {
    this.call = call;
    this.thread = call.thread();
    this.text = text;
    this.subject = text.bytes();
    this.pattern = pattern;
    this.anchored = anchored;
  }

  /** Finds the first match that starts at {@code from} or, unless anchored, later. */
  boolean find(int from) {
    if (from > subject.length) {
      return false;
    }
    PatternItem first = pattern.first(call, anchored);
    if (anchored) {
      return matchesAt(first, from);
    }
    boolean skips = first.needsByte();
    for (int at = from; at <= subject.length; at++) {
      if (skips) {
        at = endOfRun(first.set, at, false);
      }
      if (matchesAt(first, at)) {
        return true;
      }
    }
    return false;
  }

  int start() {
    return start;
  }

  int end() {
    return end;
  }

  /** Where the search for a further match begins: an empty match must not be found again. */
  int resumeAt() {
    return end > start ? end : end + 1;
  }

  int captureCount() {
    return captures;
  }

  /** A capture, counted from 0. In a pattern that has none, the whole match is the first. */
  Object capture(int index) {
    if (index >= captures) {
      if (index > 0) {
        throw call.error("invalid capture index");
      }
      return Bytes.substring(call, text, start, end);
    }
    int from = bounds[2 * index];
    int to = bounds[2 * index + 1];
    if (to == STILL_OPEN) {
      throw call.error("unfinished capture");
    }
    return to == POSITION ? (Object) (from + 1.0) : Bytes.substring(call, text, from, to);
  }

  /** The captures, or else the whole match, as the results of a call. */
  Object results() {
    return captures <= 1 ? capture(0) : capturesAfter(0);
  }

  /** The captures, after {@code gap} places that are left for the caller to fill. */
  @Nullable Object[] capturesAfter(int gap) {
    @Nullable Object[] values = new Object[gap + captures];
    for (int i = 0; i < captures; i++) {
      values[gap + i] = capture(i);
    }
    return values;
  }

  void appendMatch(LuaStringBuilder output) {
    output.append(subject, start, end);
  }

  private boolean matchesAt(PatternItem first, int at) {
    captures = 0;
    start = at;
    end = match(first, at, 1);
    return end != NO_MATCH;
  }

  /** Matches the items after {@code item}, in a way that can be taken back. */
  private int matchRest(PatternItem item, int at, int depth) {
    if (depth == MAX_DEPTH) {
      throw call.error("pattern too complex");
    }
    return match(item.next(call), at, depth + 1);
  }

  /** Where a match of the items from {@code first} on ends, if it starts at {@code from}. */
  private int match(PatternItem first, int from, int depth) {
    int at = from;
    for (PatternItem item = first; ; item = item.next(call)) {
      thread.safePoint();
      switch (item.kind) {
        case LITERAL -> at = afterCopy(item.source, item.from, item.to, at);
        case ONE -> at = accepts(item, at) ? at + 1 : NO_MATCH;
        case BALANCED -> at = afterBalanced(item, at);
        case BACK_REFERENCE -> at = afterBackReference(item, at);
        case FRONTIER -> at = isFrontier(item.set, at) ? at : NO_MATCH;
        case END_OF_SUBJECT -> at = at == subject.length ? at : NO_MATCH;
        case OPTIONAL -> {
          int matched = accepts(item, at) ? matchRest(item, at + 1, depth) : NO_MATCH;
          if (matched != NO_MATCH) {
            return matched;
          }
        }
        case ZERO_OR_MORE -> {
          if (accepts(item, at)) {
            return matchMost(item, at, depth);
          }
        }
        case ONE_OR_MORE -> {
          return accepts(item, at) ? matchMost(item, at + 1, depth) : NO_MATCH;
        }
        case FEWEST -> {
          if (accepts(item, at)) {
            return matchFewest(item, at, depth);
          }
        }
        case OPEN -> {
          return matchOpen(item, at, STILL_OPEN, depth);
        }
        case POSITION -> {
          return matchOpen(item, at, POSITION, depth);
        }
        case CLOSE -> {
          return matchClose(item, at, depth);
        }
        case END_OF_PATTERN -> {
          return at;
        }
      }
      if (at == NO_MATCH) {
        return NO_MATCH;
      }
    }
  }

  private int matchMost(PatternItem item, int least, int depth) {
    int matched = NO_MATCH;
    for (int at = endOfRun(item.set, least, true); at >= least && matched == NO_MATCH; at--) {
      matched = matchRest(item, at, depth);
    }
    return matched;
  }

  private int matchFewest(PatternItem item, int from, int depth) {
    int matched = matchRest(item, from, depth);
    for (int at = from; matched == NO_MATCH && accepts(item, at); at++) {
      matched = matchRest(item, at + 1, depth);
    }
    return matched;
  }

  private int matchOpen(PatternItem item, int at, int endMarker, int depth) {
    if (captures == MAX_CAPTURES) {
      throw call.error("too many captures");
    }
    if (2 * captures == bounds.length) {
      bounds = Arrays.copyOf(bounds, bounds.length + 8);
    }
    bounds[2 * captures] = at;
    bounds[2 * captures + 1] = endMarker;
    captures++;
    int matched = matchRest(item, at, depth);
    if (matched == NO_MATCH) {
      captures--;
    }
    return matched;
  }

  private int matchClose(PatternItem item, int at, int depth) {
    for (int slot = 2 * captures - 1; slot > 0; slot -= 2) {
      if (bounds[slot] == STILL_OPEN) {
        bounds[slot] = at;
        int matched = matchRest(item, at, depth);
        if (matched == NO_MATCH) {
          bounds[slot] = STILL_OPEN;
        }
        return matched;
      }
    }
    throw call.error("invalid pattern capture");
  }

  private boolean accepts(PatternItem item, int at) {
    return at < subject.length && item.set.contains(subject[at]);
  }

  /** Where the run of bytes that are all inside the set, or all outside it, ends. */
  private int endOfRun(ByteSet set, int from, boolean inside) {
    int at = from;
    while (at < subject.length && set.contains(subject[at]) == inside) {
      Bytes.pace(thread, at++);
    }
    return at;
  }

  private int afterCopy(byte[] source, int from, int to, int at) {
    return Bytes.standsAt(thread, subject, at, source, from, to) ? at + (to - from) : NO_MATCH;
  }

  private int afterBackReference(PatternItem item, int at) {
    int number = item.source[item.from + 1] - '0';
    if (number < 1 || number > captures || bounds[2 * number - 1] == STILL_OPEN) {
      throw call.error("invalid capture index %" + number);
    }
    int to = bounds[2 * number - 1];
    return to == POSITION ? NO_MATCH : afterCopy(subject, bounds[2 * number - 2], to, at);
  }

  private int afterBalanced(PatternItem item, int from) {
    byte open = item.source[item.from + 2];
    byte close = item.source[item.from + 3];
    if (from == subject.length || subject[from] != open) {
      return NO_MATCH;
    }
    int unclosed = 1;
    for (int at = from + 1; at < subject.length; at++) {
      unclosed += subject[at] == close ? -1 : subject[at] == open ? 1 : 0;
      if (unclosed == 0) {
        return at + 1;
      }
      Bytes.pace(thread, at);
    }
    return NO_MATCH;
  }

  private boolean isFrontier(ByteSet set, int at) {
    return !set.contains(at == 0 ? 0 : subject[at - 1]) && set.contains(Bytes.at(subject, at));
  }
}
