package warden.roblox.binding;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Builtin;
import warden.luau.runtime.Call;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.Metamethod;

/** Built-in globals that are made when a script first reads them, so that start-up stays short. */
public final class LazyGlobals {
  private final Map<LuaString, Supplier<Object>> makers = new HashMap<>();
  private final LuaTable made;

  /** Lets {@code library} fall back to these globals. */
  public LazyGlobals(Heap heap, LuaTable library) {
    made = new LuaTable(heap);
    made.setMetatable(fallingBackTo(heap, new Builtin(null, this::make)));
    library.setMetatable(fallingBackTo(heap, made));
  }

  public void define(String name, Supplier<Object> maker) {
    makers.put(LuaString.name(name), maker);
  }

  private @Nullable Object make(Call call) {
    Supplier<Object> maker = call.get(2) instanceof LuaString name ? makers.get(name) : null;
    if (maker == null) {
      return null;
    }
    Object value = maker.get();
    made.set(call.get(2), value);
    return value;
  }

  private static LuaTable fallingBackTo(Heap heap, Object index) {
    LuaTable metatable = new LuaTable(heap);
    metatable.set(Metamethod.INDEX.key(), index);
    metatable.set(Metamethod.METATABLE.key(), LuaString.latin1("The metatable is locked"));
    return metatable.freeze();
  }
}
