package warden.luau.stdlib;

import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Call;
import warden.luau.runtime.Heap;

/**
 * One step of a parsed pattern.
 *
 * <p>An item is parsed when a match first reaches it, because Luau reports a malformed pattern no
 * sooner. Items hold no state of a match, so any number of matches can share them.
 */
final class PatternItem {
  enum Kind {
    /** A run of plain bytes, the first of which is in the set. */
    LITERAL,
    ONE,
    OPTIONAL,
    ZERO_OR_MORE,
    ONE_OR_MORE,
    FEWEST,
    OPEN,
    CLOSE,
    POSITION,
    BACK_REFERENCE,
    BALANCED,
    FRONTIER,
    END_OF_SUBJECT,
    END_OF_PATTERN
  }

  private static final ByteSet NO_BYTES = new ByteSet();
  private static final ByteSet ALL_BYTES = new ByteSet().invert();

  final Kind kind;
  final ByteSet set;

  /** The item is written in {@code source[from..to)}. */
  final byte[] source;

  final int from;
  final int to;

  private @Nullable PatternItem next;

  private PatternItem(Kind kind, ByteSet set, byte[] source, int from, int to) {
    this.kind = kind;
    this.set = set;
    this.source = source;
    this.from = from;
    this.to = to;
  }

  /** The item that starts at {@code from}. */
  static PatternItem parse(Call call, byte[] source, int from) {
    return call.heap().track(parseItem(call, source, from), 2L * Heap.OBJECT_BYTES);
  }

  PatternItem next(Call call) {
    if (next == null) {
      next = parse(call, source, to);
    }
    return next;
  }

  /** Whether the item can match only where the subject has a byte of its set. */
  boolean needsByte() {
    return kind == Kind.LITERAL || kind == Kind.ONE || kind == Kind.ONE_OR_MORE;
  }

  private static PatternItem parseItem(Call call, byte[] source, int from) {
    if (from == source.length) {
      return marker(Kind.END_OF_PATTERN, source, from, 0);
    }
    int second = Bytes.at(source, from + 1);
    return switch (source[from]) {
      case '(' ->
          second == ')'
              ? marker(Kind.POSITION, source, from, 2)
              : marker(Kind.OPEN, source, from, 1);
      case ')' -> marker(Kind.CLOSE, source, from, 1);
      case '.' -> quantified(ALL_BYTES, source, from, from + 1);
      case '%' -> parseEscape(call, source, from, second);
      case '[' -> {
        int close = closingBracket(call, source, from);
        yield quantified(parseSet(call, source, from, close), source, from, close + 1);
      }
      default ->
          source[from] == '$' && from + 1 == source.length
              ? marker(Kind.END_OF_SUBJECT, source, from, 1)
              : parsePlain(call, source, from);
    };
  }

  private static PatternItem parseEscape(Call call, byte[] source, int from, int letter) {
    if (from + 1 == source.length) {
      throw call.error("malformed pattern (ends with '%')");
    }
    if (letter == 'b') {
      if (source.length - from < 4) {
        throw call.error("malformed pattern (missing arguments to '%b')");
      }
      return marker(Kind.BALANCED, source, from, 4);
    }
    if (letter == 'f') {
      if (Bytes.at(source, from + 2) != '[') {
        throw call.error("missing '[' after '%f' in pattern");
      }
      int close = closingBracket(call, source, from + 2);
      ByteSet set = parseSet(call, source, from + 2, close);
      return new PatternItem(Kind.FRONTIER, set, source, from, close + 1);
    }
    return Bytes.isDigit(letter)
        ? marker(Kind.BACK_REFERENCE, source, from, 2)
        : quantified(new ByteSet().addEscaped(letter), source, from, from + 2);
  }

  private static PatternItem parsePlain(Call call, byte[] source, int from) {
    ByteSet first = new ByteSet().add(Bytes.at(source, from));
    int to = from;
    while (to < source.length
        && "()%[.$".indexOf(source[to]) < 0
        && quantifierAt(source, to + 1) == Kind.ONE) {
      Bytes.pace(call.thread(), to++);
    }
    return to - from > 1
        ? new PatternItem(Kind.LITERAL, first, source, from, to)
        : quantified(first, source, from, from + 1);
  }

  /** A set has at least one element, so a bracket right after its opening does not close it. */
  private static int closingBracket(Call call, byte[] source, int open) {
    int at = firstElement(source, open);
    do {
      call.thread().safePoint();
      at += Bytes.at(source, at) == '%' ? 2 : 1;
      if (at >= source.length) {
        throw call.error("malformed pattern (missing ']')");
      }
    } while (source[at] != ']');
    return at;
  }

  private static ByteSet parseSet(Call call, byte[] source, int open, int close) {
    ByteSet set = new ByteSet();
    int at = firstElement(source, open);
    while (at < close) {
      call.thread().safePoint();
      if (source[at] == '%') {
        set.addEscaped(Bytes.at(source, at + 1));
        at += 2;
      } else if (source[at + 1] == '-' && at + 2 < close) {
        set.addRange(Bytes.at(source, at), Bytes.at(source, at + 2));
        at += 3;
      } else {
        set.add(Bytes.at(source, at++));
      }
    }
    return source[open + 1] == '^' ? set.invert() : set;
  }

  private static int firstElement(byte[] source, int open) {
    return open + (Bytes.at(source, open + 1) == '^' ? 2 : 1);
  }

  private static PatternItem quantified(ByteSet set, byte[] source, int from, int end) {
    Kind kind = quantifierAt(source, end);
    return new PatternItem(kind, set, source, from, kind == Kind.ONE ? end : end + 1);
  }

  private static Kind quantifierAt(byte[] source, int index) {
    return switch (Bytes.at(source, index)) {
      case '?' -> Kind.OPTIONAL;
      case '*' -> Kind.ZERO_OR_MORE;
      case '+' -> Kind.ONE_OR_MORE;
      case '-' -> Kind.FEWEST;
      default -> Kind.ONE;
    };
  }

  private static PatternItem marker(Kind kind, byte[] source, int from, int length) {
    return new PatternItem(kind, NO_BYTES, source, from, from + length);
  }
}
