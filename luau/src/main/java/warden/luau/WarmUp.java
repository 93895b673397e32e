package warden.luau;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import warden.luau.bytecode.Chunk;
import warden.luau.bytecode.Compiler;
import warden.luau.jit.Jit;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaError;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.Results;
import warden.luau.runtime.Vm;
import warden.luau.stdlib.TimeSource;

/**
 * Exercises the engine on VMs of its own, so that the JVM has compiled it before a snippet needs
 * it. That takes most of the time of a first snippet with hot code.
 */
public final class WarmUp {
  private record Step(Jit jit, int rounds) {}

  /** Compiling at once makes the most classes, and so the most of the compiler, for its time. */
  private static final List<Step> STEPS =
      List.of(
          new Step(Jit.OFF, 1000),
          new Step(Jit.AT_ONCE, 10),
          new Step(Jit.AT_ONCE, 10),
          new Step(Jit.WHEN_HOT, 50));

  private static final int PASSES = 4;

  private WarmUp() {}

  /** Runs {@code beforeStep} before each of its steps, which take some tens of milliseconds. */
  public static void run(Runnable beforeStep) {
    byte[] source = source();
    for (int pass = 0; pass < PASSES; pass++) {
      for (Step step : STEPS) {
        beforeStep.run();
        exercise(Compiler.compile(source), step.jit, step.rounds);
      }
    }
  }

  private static void exercise(Chunk chunk, Jit jit, double rounds) {
    Vm vm = new Vm(new Heap(Long.MAX_VALUE / 2), Vm.DEFAULT_MAX_CALL_DEPTH);
    Luau luau = new Luau(vm, TimeSource.SYSTEM, (_, _) -> {}, jit);
    luau.freezeLibraries();
    LuaTable globals = luau.newGlobals(luau.library().freeze());
    LuaThread thread = new LuaThread(vm, luau.load(chunk, "warm-up", globals), globals);
    if (thread.resume(null, Results.of(rounds)) != LuaThread.Outcome.RETURNED) {
      throw LuaError.of(thread.transferred());
    }
  }

  private static byte[] source() {
    try (InputStream script = WarmUp.class.getResourceAsStream("warm-up.luau")) {
      return Objects.requireNonNull(script).readAllBytes();
    } catch (IOException broken) {
      throw new UncheckedIOException(broken);
    }
  }
}
