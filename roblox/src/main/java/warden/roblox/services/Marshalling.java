package warden.roblox.services;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.TableCursor;
import warden.luau.runtime.Text;

/**
 * Copies values as Roblox does when they pass through a bindable: a table loses its identity and
 * its metatable, a list loses its other keys, and a dictionary's keys become strings.
 */
final class Marshalling {
  private static final int DEEPEST = 300;

  private final Call call;
  private final boolean interruptible;
  private final Set<LuaTable> open = new HashSet<>(0);

  private Marshalling(Call call, boolean interruptible) {
    this.call = call;
    this.interruptible = interruptible;
  }

  static @Nullable Object[] copy(Call call, @Nullable Object[] values, boolean interruptible) {
    @Nullable Object[] copies = values.clone();
    for (int i = 0; i < values.length; i++) {
      if (values[i] instanceof LuaTable table) {

        copies[i] = new Marshalling(call, interruptible).copy(table);
      }
    }
    return copies;
  }

  private LuaTable copy(LuaTable table) {
    if (!open.add(table)) {
      throw call.error("tables cannot be cyclic");
    }
    if (open.size() > DEEPEST) {
      throw call.error("table is nested too deeply");
    }
    int length = table.length();
    LuaTable copy = new LuaTable(call.heap(), length);
    for (int i = 1; i <= length; i++) {
      copy.set(i, copyValue(table.get(i)));
    }
    for (TableCursor entry = new TableCursor(table); length == 0 && entry.advance(); ) {
      copy.set(Text.raw(call.vm(), entry.key()), copyValue(entry.value()));
    }
    open.remove(table);
    return copy;
  }

  private @Nullable Object copyValue(@Nullable Object value) {
    if (interruptible) {
      call.thread().safePoint();
    }
    return value instanceof LuaTable table ? copy(table) : value;
  }
}
