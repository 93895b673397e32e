package warden.roblox.binding;

import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Builtin;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaTable;

/** Builds the global table of a type, which holds its constructors and constants. */
public final class Library {
  private final LuaTable table;

  public Library(Heap heap) {
    table = new LuaTable(heap);
  }

  /** A built-in that charges the datatypes which it returns to the caller's heap. */
  public static Builtin builtin(@Nullable String name, Builtin.Body body) {
    return new Builtin(
        name,
        call -> {
          Object results = body.run(call);
          if (results instanceof Object[] values) {
            for (Object value : values) {
              Datatype.chargeIfNew(call.heap(), value);
            }
          } else {
            Datatype.chargeIfNew(call.heap(), results);
          }
          return results;
        });
  }

  public Library function(String name, Builtin.Body body) {
    return constant(name, builtin(name, body));
  }

  public Library constant(String name, Object value) {
    table.setField(name, value);
    return this;
  }

  public LuaTable build() {
    return table.freeze();
  }
}
