package warden.roblox.binding;

import java.util.Collection;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaTable;

/** Java collections as Luau tables. */
public final class Tables {
  private Tables() {}

  public static LuaTable listOf(Heap heap, Collection<?> values) {
    LuaTable list = new LuaTable(heap, values.size());
    int index = 0;
    for (Object value : values) {
      list.set(++index, value);
    }
    return list;
  }
}
