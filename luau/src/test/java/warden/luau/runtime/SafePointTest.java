package warden.luau.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import warden.luau.Luau;
import warden.luau.bytecode.Compiler;
import warden.luau.runtime.LuaThread.Outcome;
import warden.luau.runtime.LuaThread.Status;

/** What a host can do to a nest of threads at a safe point. */
class SafePointTest {
  /** Spins two threads in, under a metamethod, a comparator, a handler and a deep stack. */
  private static final String NEST =
      """
      local function spin(depth)
        if depth > 0 then return spin(depth - 1) end
        spinning()
        while not getfenv().released do end
      end
      local function work()
        table.sort({ 1, 2 }, function() xpcall(error, function() spin(450) end) end)
        print("inner goes on")
      end
      middle = coroutine.create(function()
        inner = coroutine.create(function() pcall(work) end)
        local _ = setmetatable({}, { __index = function() print(coroutine.resume(inner)) end }).x
        print("middle goes on")
      end)
      print(coroutine.resume(middle))
      """;

  private final List<String> printed = new ArrayList<>();
  private final Luau luau = new Luau((thread, line) -> printed.add(line.toString()));
  private final Vm vm = luau.vm();
  private int safePoints;

  SafePointTest() {
    Builtin.define(
        luau.library(),
        "spinning",
        call -> {
          vm.interrupt();
          return null;
        });
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "while true do end",
        "while true do continue end",
        "repeat until false",
        "repeat continue until false",
        "for i = 1, math.huge do end",
        "for _ in rawequal, 1, 2 do end",
        "for _ in table.create(1000, 0) do end",
        "local function f() f() end f()",
        "local function f() pcall(f) pcall(f) end f()",
        "local t = setmetatable({}, { __index = function(t, k) return t[k] end }) return t.x",
        "loadstring(string.rep('x = 1 ', 1000))"
      })
  void longWorkPassesSafePoints(String source) {
    atSafePoints(
        running -> {
          vm.interrupt();
          if (safePoints == 100) {
            running.close();
          }
        });
    vm.interrupt();
    assertEquals(Outcome.CLOSED, start(source).outcome());
  }

  @Test
  void aScriptCannotTellThatItWasPausedEverywhere() {
    luau.library().setField("released", true);
    atSafePoints(
        running -> {
          running.pause();
          vm.interrupt();
        });
    vm.interrupt();
    LuaThread outer = start(NEST);
    while (outer.outcome() == Outcome.PAUSED) {
      outer.unpauseNest();
    }
    assertEquals(Outcome.RETURNED, outer.outcome());
    assertEquals(List.of("inner goes on", "true", "middle goes on", "true"), printed);
    assertTrue(safePoints > 450, "safe points passed: " + safePoints);
  }

  @Test
  void otherThreadsRunWhileANestIsPaused() {
    pausedNest();
    assertNull(vm.running());
    start("print(coroutine.status(middle), coroutine.resume(inner)) released = true");
    assertEquals(Outcome.RETURNED, thread("inner").unpauseNest());
    assertEquals(
        List.of(
            "normal\tfalse\tcannot resume normal coroutine",
            "inner goes on",
            "true",
            "middle goes on",
            "true"),
        printed);
  }

  @Test
  void aDiscardedNestNeverRunsAgain() {
    LuaThread outer = pausedNest();
    thread("inner").discardNest();
    start("print(coroutine.status(middle), coroutine.resume(inner))");
    assertEquals(Status.DEAD, outer.status());
    assertEquals(List.of("dead\tfalse\tcannot resume dead coroutine"), printed);
  }

  @Test
  void closingTheRunningThreadPassesEveryHandlerAndSparesItsResumer() {
    atSafePoints(
        running -> {
          if (safePoints == 1) {
            running.close();
          }
        });
    assertEquals(Outcome.RETURNED, start(NEST).outcome());
    assertEquals(List.of("false\tthe coroutine was cancelled", "middle goes on", "true"), printed);
  }

  @Test
  void aThreadClosedInTheMiddleOfAPausedNestStopsWhenItsTurnComes() {
    pausedNest();
    atSafePoints(running -> {});
    thread("middle").close();
    luau.library().setField("released", true);
    assertEquals(Outcome.RETURNED, thread("inner").unpauseNest());
    assertEquals(List.of("inner goes on", "false\tthe coroutine was cancelled"), printed);
  }

  @Test
  void aWholeNestCanBeClosedAtOnce() {
    atSafePoints(
        running -> {
          for (LuaThread thread = running; thread != null; thread = thread.resumer()) {
            thread.close();
          }
        });
    assertEquals(Outcome.CLOSED, start(NEST).outcome());
    assertEquals(Outcome.CLOSED, thread("middle").outcome());
    assertEquals(Outcome.CLOSED, thread("inner").outcome());
    assertEquals(List.of(), printed);
  }

  private LuaThread pausedNest() {
    atSafePoints(LuaThread::pause);
    LuaThread outer = start(NEST);
    assertEquals(Outcome.PAUSED, outer.outcome());
    return outer;
  }

  private void atSafePoints(Consumer<LuaThread> action) {
    vm.setHost(
        new Host() {
          @Override
          public void onSafePoint(LuaThread running) {
            safePoints++;
            action.accept(running);
          }
        });
  }

  private LuaThread start(String source) {
    Closure body = luau.load(Compiler.compile(source.getBytes(UTF_8)), "test", luau.library());
    LuaThread thread = new LuaThread(vm, body, luau.library());
    thread.resume(null, Results.NONE);
    return thread;
  }

  private LuaThread thread(String global) {
    return (LuaThread) luau.library().get(LuaString.name(global));
  }
}
