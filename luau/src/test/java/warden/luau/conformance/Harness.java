package warden.luau.conformance;

import java.util.Set;
import warden.luau.Luau;
import warden.luau.jit.Jit;
import warden.luau.runtime.Builtin;
import warden.luau.runtime.Heap;
import warden.luau.runtime.HeapPool;
import warden.luau.runtime.LuaFunction;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.Results;
import warden.luau.runtime.Vm;
import warden.luau.stdlib.TimeSource;

/** Runs one conformance file in the surroundings that the files expect. */
final class Harness {
  /** buffers.luau makes a buffer of 1 GiB. */
  private static final long MEMORY = 2L << 30;

  /** pcall.luau expects an allocator that refuses a list of a million. */
  private static final long SCARCE_MEMORY = 16L << 20;

  private final String name;
  private final Luau luau;

  Harness(String name, Jit jit) {
    this.name = name;
    Heap heap = new Heap(name.equals("pcall") ? SCARCE_MEMORY : MEMORY, new HeapPool(2 * MEMORY));
    luau =
        new Luau(
            new Vm(heap, Vm.DEFAULT_MAX_CALL_DEPTH), TimeSource.SYSTEM, (thread, line) -> {}, jit);
    // calls.luau otherwise expects the reference's own limit of 1 GiB on the size of a stack.
    luau.library().setField("limitedstack", name.equals("calls"));
    // The files may pause and restart the collector, which on the JVM means nothing.
    LuaFunction collect = (LuaFunction) luau.library().get(LuaString.name("collectgarbage"));
    Builtin.define(
        luau.library(),
        "collectgarbage",
        call ->
            Set.of("stop", "restart").contains(String.valueOf(call.get(1)))
                ? (Object) 0.0
                : collect.call(call.thread(), call.from(1)));
  }

  Luau luau() {
    return luau;
  }

  String run(byte[] source) {
    luau.freezeLibraries();
    LuaTable globals = luau.newGlobals(luau.library().freeze());
    globals.setField("_G", globals);
    return String.valueOf(Results.first(luau.run(source, name + ".luau", globals)));
  }
}
