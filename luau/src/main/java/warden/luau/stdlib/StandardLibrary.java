package warden.luau.stdlib;

import warden.luau.runtime.Builtin;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaStringBuilder;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.Prototype;
import warden.luau.runtime.Text;
import warden.luau.runtime.Vm;

/** Installs the whole library. */
public final class StandardLibrary {
  /** Receives what {@code print} writes, without the final line break. */
  public interface Printer {
    void print(LuaThread thread, LuaString line);
  }

  private StandardLibrary() {}

  /** Fills {@code globals}. Nothing is frozen yet, so that a host can add to the libraries. */
  public static void install(
      Vm vm, LuaTable globals, Prototype.Tier tier, TimeSource time, Printer printer) {
    BaseLibrary.install(globals, printer);
    EnvironmentLibrary.install(globals, tier);
    addNeverYielding(globals, "bit32", Bit32Library.create(vm));
    addNeverYielding(globals, "buffer", BufferLibrary.create(vm));
    globals.setField("coroutine", CoroutineLibrary.create(vm));
    addNeverYielding(globals, "debug", DebugLibrary.create(vm));
    addNeverYielding(globals, "math", MathLibrary.create(vm));
    addNeverYielding(globals, "os", OsLibrary.create(vm, time));
    addNeverYielding(globals, "string", StringLibrary.create(vm));
    addNeverYielding(globals, "table", TableLibrary.create(vm));
    addNeverYielding(globals, "utf8", Utf8Library.create(vm));
    addNeverYielding(globals, "vector", VectorLibrary.create(vm));
  }

  private static void addNeverYielding(LuaTable globals, String name, LuaTable library) {
    Builtin.declareAll(library, Builtin.Yields.NEVER);
    globals.setField(name, library);
  }

  /** A call's arguments as {@code print} writes them, with {@code separator} between them. */
  public static LuaString printed(Call call, char separator) {
    if (call.count() == 1) {
      return Text.of(call.thread(), call.get(1));
    }
    LuaStringBuilder line = new LuaStringBuilder(call.heap());
    for (int n = 1; n <= call.count(); n++) {
      if (n > 1) {
        line.appendByte(separator);
      }
      line.append(Text.of(call.thread(), call.get(n)));
    }
    return line.build();
  }
}
