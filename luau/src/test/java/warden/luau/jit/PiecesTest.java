package warden.luau.jit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import warden.luau.Luau;
import warden.luau.bytecode.Compiler;
import warden.luau.runtime.Builtin;
import warden.luau.runtime.Closure;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.LuaThread.Outcome;
import warden.luau.runtime.Results;
import warden.luau.runtime.Vm;
import warden.luau.stdlib.TimeSource;

class PiecesTest {
  private static final long PATIENCE_NANOS = 60_000_000_000L;

  /** Too long for one class. It probes in each of its pieces. */
  private static final String WORK = ("probe() " + "n = (n * 3 + 1) % 7 ".repeat(40)).repeat(6);

  /** Until then, the probe must be called from compiled code every time. */
  private static final int PROBES_IN_A_ROW = 60;

  private int compiledInARow;
  private int probesAfterClose = -1;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "local n = 0 while true do WORK end",
        "local function long(n) WORK end while true do long(0) end",
        "coroutine.wrap(function() local n = 0 for _ = 1, math.huge do WORK end end)()"
      })
  void longCodeIsCompiledByDefaultAndCanStillBeStopped(String shape) {
    Vm vm = new Vm(new Heap(1L << 30), Vm.DEFAULT_MAX_CALL_DEPTH);
    Luau luau = new Luau(vm, TimeSource.SYSTEM, (_, _) -> {}, Jit.WHEN_HOT);
    long start = System.nanoTime();
    Builtin.Body probe =
        call -> {
          probe(call.thread(), System.nanoTime() - start > PATIENCE_NANOS);
          return null;
        };
    luau.library().setField("probe", new Builtin("probe", probe).declare(Builtin.Yields.NEVER));
    byte[] source = shape.replace("WORK", WORK).getBytes(UTF_8);
    Closure main = luau.load(Compiler.compile(source), "test", luau.library());

    Outcome outcome = new LuaThread(vm, main, luau.library()).resume(null, Results.NONE);

    assertEquals(PROBES_IN_A_ROW, compiledInARow);
    assertEquals(Outcome.CLOSED, outcome);
    assertTrue(probesAfterClose < 6, "it ran on for another round");
  }

  /** Two hundred such frames would be more than G1 can suspend. */
  @Test
  void aFunctionWithAHugeFrameIsNotCompiledWhole() {
    StringBuilder locals = new StringBuilder();
    StringBuilder sum = new StringBuilder("0");
    for (int i = 0; i < 150; i++) {
      locals.append("local v%d = n + %d ".formatted(i, i));
      sum.append(" + v").append(i);
    }
    String source =
        "local function f(n) %s return %s end f(1) f(1) f(1) return f, f(1)".formatted(locals, sum);
    Vm vm = new Vm(new Heap(1L << 30), Vm.DEFAULT_MAX_CALL_DEPTH);
    Luau luau = new Luau(vm, TimeSource.SYSTEM, (_, _) -> {}, Jit.AT_ONCE);

    Object[] results = luau.run(source.getBytes(UTF_8), "test", luau.library());

    assertEquals(11_325.0, results[1]);
    assertFalse(((Closure) results[0]).executable() instanceof CompiledCode);
  }

  private void probe(LuaThread running, boolean isTooLate) {
    if (probesAfterClose >= 0) {
      assertTrue(++probesAfterClose < 100, "it passes no safe point");
      return;
    }
    compiledInARow = isCalledFromAPiece() ? compiledInARow + 1 : 0;
    if (compiledInARow == PROBES_IN_A_ROW || isTooLate) {
      probesAfterClose = 0;
      for (LuaThread thread = running; thread != null; thread = thread.resumer()) {
        thread.close();
      }
    }
  }

  private static boolean isCalledFromAPiece() {
    return StackWalker.getInstance()
        .walk(
            frames ->
                frames
                    .limit(10)
                    .anyMatch(frame -> frame.getClassName().equals(Pieces.class.getName())));
  }
}
