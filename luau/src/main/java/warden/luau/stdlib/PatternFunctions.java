package warden.luau.stdlib;

import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Builtin;
import warden.luau.runtime.Call;
import warden.luau.runtime.Calls;
import warden.luau.runtime.Heap;
import warden.luau.runtime.Indexing;
import warden.luau.runtime.LuaFunction;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaStringBuilder;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.Results;
import warden.luau.runtime.Values;

/** The string functions that take a pattern, and the patterns that one VM has used lately. */
final class PatternFunctions {
  private static final int LONGEST_REMEMBERED = 256;

  private final @Nullable LuaPattern[] recent = new LuaPattern[256];

  @Nullable Object find(Call call) {
    LuaString text = call.string(1);
    LuaString pattern = call.string(2);
    int from = searchStart(call, text);
    if (from > text.length()) {
      return null;
    }
    if (Values.isTruthy(call.get(4)) || isPlain(call, pattern.bytes())) {
      int at = Bytes.indexOf(call.thread(), text.bytes(), from, pattern.bytes());
      return at < 0 ? null : Results.of(at + 1.0, (double) (at + pattern.length()));
    }
    PatternMatcher matcher = matcher(call, text, lookUp(pattern));
    if (!matcher.find(from)) {
      return null;
    }
    @Nullable Object[] results = matcher.capturesAfter(2);
    results[0] = matcher.start() + 1.0;
    results[1] = (double) matcher.end();
    return results;
  }

  @Nullable Object match(Call call) {
    LuaString text = call.string(1);
    PatternMatcher matcher = matcher(call, text, lookUp(call.string(2)));
    return matcher.find(searchStart(call, text)) ? matcher.results() : null;
  }

  Builtin gmatch(Call call) {
    Matches matches = new Matches(call.string(1), lookUp(call.string(2)));
    return call.heap()
        .track(new Builtin(null, matches).declare(Builtin.Yields.NEVER), Heap.OBJECT_BYTES);
  }

  Object gsub(Call call) {
    LuaString text = call.string(1);
    LuaPattern pattern = lookUp(call.string(2));
    int most = call.integer(4, Integer.MAX_VALUE);
    Object replacement = replacementArgument(call);
    PatternMatcher matcher = matcher(call, text, pattern);
    if (most <= 0 || !matcher.find(0)) {
      return Results.of(text, 0.0);
    }
    LuaStringBuilder output = new LuaStringBuilder(call.heap());
    int copied = 0;
    int count = 0;
    do {
      output.append(text.bytes(), copied, matcher.start());
      if (replacement instanceof LuaString template) {
        expand(call, matcher, template.bytes(), output);
      } else {
        appendComputed(call, matcher, replacement, output);
      }
      copied = matcher.end();
      count++;
    } while (count < most && !pattern.startsWithCaret() && matcher.find(matcher.resumeAt()));
    return Results.of(output.append(text.bytes(), copied, text.length()).build(), (double) count);
  }

  private LuaPattern lookUp(LuaString text) {
    if (text.length() > LONGEST_REMEMBERED) {
      return new LuaPattern(text);
    }
    int slot = text.hashCode() & (recent.length - 1);
    LuaPattern pattern = recent[slot];
    if (pattern == null || !pattern.text().equals(text)) {
      pattern = new LuaPattern(text);
      recent[slot] = pattern;
    }
    return pattern;
  }

  private static PatternMatcher matcher(Call call, LuaString text, LuaPattern pattern) {
    return new PatternMatcher(call, text, pattern, pattern.startsWithCaret());
  }

  private static int searchStart(Call call, LuaString text) {
    return Math.max(Bytes.position(call.integer(3, 1), text.length()), 1) - 1;
  }

  private static boolean isPlain(Call call, byte[] pattern) {
    for (int i = 0; i < pattern.length; i++) {
      switch (pattern[i]) {
        case '^', '$', '*', '+', '?', '.', '(', '[', '%', '-' -> {
          return false;
        }
        default -> Bytes.pace(call.thread(), i);
      }
    }
    return true;
  }

  private static Object replacementArgument(Call call) {
    Object given = call.get(3);
    if (given instanceof LuaFunction || given instanceof LuaTable) {
      return given;
    }
    LuaString template = Values.toText(call.heap(), given);
    if (template == null) {
      throw call.typeError(3, "string/function/table");
    }
    return template;
  }

  private static void expand(
      Call call, PatternMatcher matcher, byte[] template, LuaStringBuilder output) {
    for (int from = 0; from < template.length; ) {
      int escape = Bytes.scan(call.thread(), template, from, template.length, '%');
      output.append(template, from, escape);
      if (escape == template.length) {
        return;
      }
      int selector = Bytes.at(template, escape + 1);
      if (selector == '%') {
        output.appendByte('%');
      } else if (selector == '0') {
        matcher.appendMatch(output);
      } else if (Bytes.isDigit(selector)) {
        appendValue(call, matcher.capture(selector - '1'), output);
      } else {
        throw call.error("invalid use of '%' in replacement string");
      }
      from = escape + 2;
      call.thread().safePoint();
    }
  }

  private static void appendComputed(
      Call call, PatternMatcher matcher, Object source, LuaStringBuilder output) {
    Object value =
        source instanceof LuaTable
            ? Indexing.get(call.thread(), source, matcher.capture(0))
            : Calls.callback(call.thread(), source, Results.toArray(matcher.results()));
    if (Values.isTruthy(value)) {
      appendValue(call, value, output);
    } else {
      matcher.appendMatch(output);
    }
  }

  private static void appendValue(Call call, @Nullable Object value, LuaStringBuilder output) {
    LuaString text = Values.toText(call.heap(), value);
    if (text == null) {
      throw call.error("invalid replacement value (a " + call.vm().typeOf(value) + ")");
    }
    output.append(text);
  }

  /** The iterator that {@code gmatch} returns. */
  private static final class Matches implements Builtin.Body {
    private final LuaString text;
    private final LuaPattern pattern;
    private int from;

    Matches(LuaString text, LuaPattern pattern) {
      this.text = text;
      this.pattern = pattern;
    }

    @Override
    public Object run(Call call) {
      PatternMatcher matcher = new PatternMatcher(call, text, pattern, false);
      if (!matcher.find(from)) {
        return Results.NONE;
      }
      from = matcher.resumeAt();
      return matcher.results();
    }
  }
}
