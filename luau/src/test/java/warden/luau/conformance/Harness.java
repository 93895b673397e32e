package warden.luau.conformance;

import java.util.Set;
import warden.luau.Luau;
import warden.luau.runtime.Builtin;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaFunction;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.Results;
import warden.luau.runtime.Vm;
import warden.luau.stdlib.TimeSource;

/** Runs one conformance file in the surroundings that the files expect. */
final class Harness {
  private static final long MEMORY = 1L << 30;

  private final String name;
  private final Luau luau =
      new Luau(
          new Vm(new Heap(MEMORY), Vm.DEFAULT_MAX_CALL_DEPTH),
          TimeSource.SYSTEM,
          (thread, line) -> {});

  Harness(String name) {
    this.name = name;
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
