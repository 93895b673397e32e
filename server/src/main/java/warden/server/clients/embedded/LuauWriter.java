package warden.server.clients.embedded;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Closure;
import warden.luau.runtime.LuaBuffer;
import warden.luau.runtime.LuaFunction;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.LuaVector;
import warden.luau.runtime.NumberFormatter;
import warden.luau.runtime.TableCursor;
import warden.luau.runtime.Text;
import warden.luau.runtime.Vm;
import warden.luau.syntax.Keywords;
import warden.roblox.binding.HostObject;
import warden.server.jobs.SafeText;

/** Writes one value as text that reads like Luau, with sorted keys and marked cycles. */
final class LuauWriter {
  private static final int DEEPEST = 200;

  /** The least text that a keyed entry takes, as in {@code a = 1, }. */
  private static final int SHORTEST_ENTRY = 7;

  private static final int STEPS_BETWEEN_BREAKS = 2048;

  private record Entry(Object key, Object value) {}

  private final Vm vm;

  private final Runnable nowAndThen;
  private final StringBuilder text = new StringBuilder();
  private final Set<LuaTable> open = new HashSet<>();
  private int limit;
  private boolean cut;
  private int steps;

  LuauWriter(Vm vm, int limit, Runnable nowAndThen) {
    this.vm = vm;
    this.limit = limit;
    this.nowAndThen = nowAndThen;
  }

  String write(@Nullable Object value) {
    append(value);
    if (text.length() > limit) {
      cut = true;
      text.setLength(Character.isLowSurrogate(text.charAt(limit)) ? limit - 1 : limit);
    }
    return text.toString();
  }

  /** Whether anything was left out, for length or for depth. */
  boolean wasCut() {
    return cut;
  }

  private void append(@Nullable Object value) {
    step();
    if (value instanceof LuaTable table) {
      appendTable(table);
    } else if (value instanceof LuaString string) {
      appendLiteral(string.bytes());
    } else if (value instanceof LuaVector vector) {
      text.append(vm.typeOf(vector).equals("vector") ? "vector.create(" : "Vector3.new(")
          .append(component(vector.x()))
          .append(", ");
      text.append(component(vector.y())).append(", ").append(component(vector.z())).append(')');
    } else if (value instanceof LuaBuffer buffer) {
      text.append("buffer.fromstring(");
      appendLiteral(buffer.bytes());
      text.append(')');
    } else if (value instanceof LuaFunction function) {
      text.append(LuaString.latin1(describe(function)));
    } else if (value instanceof LuaThread thread) {
      text.append("thread: ").append(thread.status().name().toLowerCase(Locale.ROOT));
    } else if (value instanceof HostObject object) {
      text.append(LuaString.latin1(object.toLuau()));
    } else {
      text.append(Text.describe(vm, value));
    }
  }

  private void appendTable(LuaTable table) {
    if (open.size() == DEEPEST) {
      cut = true;
      text.append("{ ... }");
    } else if (!open.add(table)) {
      text.append("<cycle>");
    } else {
      int start = text.append('{').length();
      int listed = 0;
      for (Object item; !isFull() && (item = table.get(listed + 1)) != null; listed++) {
        text.append(text.length() == start ? " " : ", ");
        append(item);
      }
      for (Entry entry : sortedEntries(table, listed)) {
        if (isFull()) {
          break;
        }
        text.append(text.length() == start ? " " : ", ");
        appendKey(entry.key);
        append(entry.value);
      }
      text.append(text.length() == start ? "}" : " }");
      open.remove(table);
    }
  }

  /** The entries besides the first {@code listed} of the list; no more than could be written. */
  private List<Entry> sortedEntries(LuaTable table, int listed) {
    List<Entry> entries = new ArrayList<>();
    int most = (limit - text.length()) / SHORTEST_ENTRY + 2;
    for (TableCursor cursor = new TableCursor(table);
        !isFull() && entries.size() < most && cursor.advance(); ) {
      step();
      if (!(cursor.key() instanceof Double index
          && index >= 1
          && index <= listed
          && index % 1 == 0)) {
        entries.add(new Entry(cursor.key(), cursor.value()));
      }
    }
    entries.sort(this::byKey);
    return entries;
  }

  private void appendKey(Object key) {
    if (key instanceof LuaString name && isName(name)) {
      text.append(name.toLatin1()).append(" = ");
    } else {
      text.append('[');
      append(key);
      text.append("] = ");
    }
  }

  private void appendLiteral(byte[] bytes) {
    int length = SafeText.cutLength(bytes, limit - text.length());
    text.append(SafeText.literal(bytes, length));
    if (length < bytes.length) {
      // The text ends here, and without the quote that would pass the string off as whole.
      limit = Math.min(limit, text.length() - 1);
    }
  }

  private boolean isFull() {
    return text.length() > limit;
  }

  private void step() {
    if (++steps % STEPS_BETWEEN_BREAKS == 0) {
      nowAndThen.run();
    }
  }

  private int byKey(Entry left, Entry right) {
    step();
    if (left.key instanceof LuaString a && right.key instanceof LuaString b) {
      return a.compareTo(b);
    }
    if (left.key instanceof Double a && right.key instanceof Double b) {
      return a.compareTo(b);
    }
    if (left.key instanceof Boolean a && right.key instanceof Boolean b) {
      return a.compareTo(b);
    }
    // Other keys have no order, and stay in the table's own.
    return Integer.compare(rank(left.key), rank(right.key));
  }

  private static int rank(Object key) {
    return key instanceof Double
        ? 0
        : key instanceof LuaString ? 1 : key instanceof Boolean ? 2 : 3;
  }

  private boolean isName(LuaString key) {
    if (key.length() == 0 || key.length() > limit) {
      return false;
    }
    for (int i = 0; i < key.length(); i++) {
      int c = key.byteAt(i);
      boolean letter = c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
      if (!letter && (i == 0 || c < '0' || c > '9')) {
        return false;
      }
    }
    return !Keywords.contains(key.toLatin1());
  }

  /** The fewest digits that give the same float. */
  private static String component(float value) {
    return NumberFormatter.format(Double.parseDouble(Float.toString(value)));
  }

  private static String describe(LuaFunction function) {
    String place =
        function instanceof Closure closure
            ? closure.prototype().source() + ":" + closure.prototype().bytecode().line()
            : "built-in";
    return "function: " + (function.name() == null ? place : function.name() + " (" + place + ")");
  }
}
