package warden.luau;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import warden.luau.bytecode.Chunk;
import warden.luau.bytecode.Compiler;
import warden.luau.jit.Jit;
import warden.luau.runtime.Closure;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaError;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.Metamethod;
import warden.luau.runtime.Prototype;
import warden.luau.runtime.Results;
import warden.luau.runtime.TableCursor;
import warden.luau.runtime.Vm;
import warden.luau.stdlib.StandardLibrary;
import warden.luau.stdlib.TimeSource;

/**
 * A Luau VM with its standard library. Use it from one Java thread, which for deep recursion needs
 * a stack of {@link Vm#STACK_BYTES}.
 */
public final class Luau {

  private final Vm vm;
  private final LuaTable library;
  private final Jit jit;

  /** A VM with no memory limit but the JVM's, on the system's clock. */
  public Luau(StandardLibrary.Printer printer) {
    this(
        new Vm(new Heap(Long.MAX_VALUE / 2), Vm.DEFAULT_MAX_CALL_DEPTH),
        TimeSource.SYSTEM,
        printer);
  }

  public Luau(Vm vm, TimeSource time, StandardLibrary.Printer printer) {
    this(vm, time, printer, Jit.DEFAULT);
  }

  public Luau(Vm vm, TimeSource time, StandardLibrary.Printer printer, Jit jit) {
    this.jit = jit;
    this.vm = vm;
    this.library = new LuaTable(vm.heap());
    StandardLibrary.install(vm, library, jit, time, printer);
    library.setField("_G", library);
  }

  public Vm vm() {
    return vm;
  }

  /** The built-in globals, to which a host adds its own. */
  public LuaTable library() {
    return library;
  }

  /** Makes the libraries read-only, as in Roblox. The table of built-in globals stays writable. */
  public void freezeLibraries() {
    for (TableCursor entry = new TableCursor(library); entry.advance(); ) {
      if (entry.value() instanceof LuaTable table && !table.equals(library)) {
        table.freeze();
      }
    }
    Objects.requireNonNull(vm.metatableOf(LuaString.EMPTY)).freeze();
  }

  /** Writable globals, in which a missing name is looked up in {@code fallback}. */
  public LuaTable newGlobals(LuaTable fallback) {
    LuaTable metatable = new LuaTable(vm.heap());
    metatable.setNamed(Metamethod.INDEX.key(), fallback);
    LuaTable globals = new LuaTable(vm.heap());
    globals.setMetatable(metatable.freeze());
    return globals;
  }

  /** The function of a chunk from {@link Compiler}. Errors and tracebacks call it {@code name}. */
  public Closure load(Chunk chunk, String name, LuaTable globals) {
    return Prototype.load(chunk, LuaString.utf8(name).toLatin1(), globals, jit, vm.heap());
  }

  /**
   * Runs source on a main thread, and returns what it returns.
   *
   * @throws SyntaxError if it does not compile
   * @throws LuaError if it fails or yields
   */
  public @Nullable Object[] run(byte[] source, String name, LuaTable globals) {
    LuaThread thread = new LuaThread(vm, load(Compiler.compile(source), name, globals), globals);
    thread.markMain();
    return switch (thread.resume(null, Results.NONE)) {
      case RETURNED -> Results.toArray(thread.transferred());
      case FAILED -> throw LuaError.of(thread.transferred());
      default -> throw LuaError.of(LuaString.latin1("the main thread stopped before its end"));
    };
  }
}
