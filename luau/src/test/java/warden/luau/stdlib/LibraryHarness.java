package warden.luau.stdlib;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import warden.luau.runtime.Heap;
import warden.luau.runtime.Host;
import warden.luau.runtime.LuaFunction;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.Results;
import warden.luau.runtime.Vm;

/** Calls library functions with no Luau code around them, so all that happens is their own. */
final class LibraryHarness {
  /** A call's results, or its error as the only value. */
  record Reply(boolean ok, List<Object> values) {
    String text() {
      return String.valueOf(values.getFirst());
    }
  }

  final Vm vm = new Vm(new Heap(128 << 20), Vm.DEFAULT_MAX_CALL_DEPTH);
  private final Map<String, LuaTable> libraries;

  LibraryHarness() {
    this(TimeSource.SYSTEM);
  }

  LibraryHarness(TimeSource time) {
    libraries =
        Map.of(
            "string", StringLibrary.create(vm),
            "table", TableLibrary.create(vm),
            "math", MathLibrary.create(vm),
            "buffer", BufferLibrary.create(vm),
            "utf8", Utf8Library.create(vm),
            "os", OsLibrary.create(vm, time));
  }

  /** Calls a function such as {@code "string.rep"}. Java's strings and numbers become Luau's. */
  Reply call(String name, Object... arguments) {
    int dot = name.indexOf('.');
    Object function =
        libraries.get(name.substring(0, dot)).get(LuaString.name(name.substring(dot + 1)));
    LuaThread thread = new LuaThread(vm, (LuaFunction) function, new LuaTable(vm.heap()));
    LuaThread.Outcome outcome =
        thread.resume(null, Arrays.stream(arguments).map(LibraryHarness::toLuau).toArray());
    return new Reply(
        outcome == LuaThread.Outcome.RETURNED,
        Arrays.asList(Results.toArray(thread.transferred())));
  }

  /** Runs {@code action} at every safe point from now on. */
  void atEachSafePoint(Runnable action) {
    vm.setHost(
        new Host() {
          @Override
          public void onSafePoint(LuaThread running) {
            action.run();
            vm.interrupt();
          }
        });
    vm.interrupt();
  }

  /** The numbers from {@code size} down to 1. */
  LuaTable countdown(int size) {
    LuaTable table = new LuaTable(vm.heap(), size);
    for (int i = 1; i <= size; i++) {
      table.set(i, Double.valueOf(size + 1 - i));
    }
    return table;
  }

  private static Object toLuau(Object value) {
    if (value instanceof String text) {
      return LuaString.latin1(text);
    }
    return value instanceof Number number ? (Object) number.doubleValue() : value;
  }
}
