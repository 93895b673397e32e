package warden.luau.stdlib;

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
    globals.setField("bit32", Bit32Library.create(vm));
    globals.setField("buffer", BufferLibrary.create(vm));
    globals.setField("coroutine", CoroutineLibrary.create(vm));
    globals.setField("debug", DebugLibrary.create(vm));
    globals.setField("math", MathLibrary.create(vm));
    globals.setField("os", OsLibrary.create(vm, time));
    globals.setField("string", StringLibrary.create(vm));
    globals.setField("table", TableLibrary.create(vm));
    globals.setField("utf8", Utf8Library.create(vm));
    globals.setField("vector", VectorLibrary.create(vm));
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
