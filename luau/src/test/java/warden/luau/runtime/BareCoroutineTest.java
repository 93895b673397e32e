package warden.luau.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import warden.luau.LargeStack;
import warden.luau.Luau;
import warden.luau.bytecode.Compiler;
import warden.luau.jit.Jit;
import warden.luau.runtime.LuaThread.Outcome;
import warden.luau.stdlib.TimeSource;

/** What a host sees of coroutines that run on their resumer's stack, and can do to them. */
class BareCoroutineTest {
  /** Three bare threads, of which the innermost works under a metamethod and a comparator. */
  private static final String CHAIN =
      """
      local function descend(depth)
        if depth > 0 then return descend(depth - 1) + 1 end
        probe()
        for _ = 1, 3 do end
        return 0
      end
      local deep = setmetatable({}, { __index = function(_, depth)
        return select(2, xpcall(descend, print, depth))
      end })
      local source = coroutine.wrap(function()
        for i = 1, 4 do
          table.sort({ 1, 2 }, function() return deep[1] < 0 end)
          coroutine.yield(i + deep[250])
        end
      end)
      for _ = 1, 2 do
        local inner = source
        source = coroutine.wrap(function() while true do coroutine.yield(inner() * 2) end end)
      end
      for _ = 1, 4 do print(pcall(source)) end
      """;

  private final List<String> printed = new ArrayList<>();
  private Luau luau;
  private int calls;

  @ParameterizedTest
  @EnumSource(Jit.class)
  void aGeneratorHasNoFiberUntilItCallsWhatMayYield(Jit jit) {
    open(jit, _ -> printed.add(isOnResumersStack() ? "bare" : "fiber"));
    start(
        """
        local next = coroutine.wrap(function()
          for i = 1, 6 do
            probe()
            coroutine.yield()
            if i == 4 then pcall(type, i) end
          end
        end)
        for _ = 1, 6 do next() end
        """);
    assertEquals(List.of("bare", "bare", "bare", "bare", "fiber", "fiber"), printed);
  }

  @ParameterizedTest
  @EnumSource(Jit.class)
  void aChainCannotTellThatItWasPausedEverywhere(Jit jit) {
    open(jit, _ -> {});
    int pauses = runPausingEverywhere(CHAIN);
    assertEquals(List.of("true\t1004", "true\t1008", "true\t1012", "true\t1016"), printed);
    assertTrue(pauses > 1000, "pauses: " + pauses);
  }

  @ParameterizedTest
  @EnumSource(Jit.class)
  void closingTheRunningOnePassesEveryHandlerAndSparesItsResumers(Jit jit) {
    open(jit, onCall(6, LuaThread::close));
    assertEquals(Outcome.RETURNED, start(CHAIN).outcome());
    assertEquals(
        List.of(
            "true\t1004",
            "true\t1008",
            "false\ttest:18: test:18: the coroutine was cancelled",
            "false\tcannot resume dead coroutine"),
        printed);
  }

  @ParameterizedTest
  @EnumSource(Jit.class)
  void oneThatIsClosedWhileItWaitsStopsWhenItsTurnComes(Jit jit) {
    open(jit, onCall(5, running -> running.resumer().close()));
    assertEquals(Outcome.RETURNED, start(CHAIN).outcome());
    assertEquals("false\ttest:18: the coroutine was cancelled", printed.get(2));
    assertEquals(6, calls);
  }

  @ParameterizedTest
  @EnumSource(Jit.class)
  void aWholeChainCanBeClosedAtOnce(Jit jit) {
    open(
        jit,
        onCall(
            6,
            running -> {
              for (LuaThread thread = running; thread != null; thread = thread.resumer()) {
                thread.close();
              }
            }));
    assertEquals(Outcome.CLOSED, start(CHAIN).outcome());
    assertEquals(List.of("true\t1004", "true\t1008"), printed);
  }

  /** The JVM refuses to suspend too long a stack, so those of bare threads must not add up. */
  @ParameterizedTest
  @EnumSource(names = {"OFF", "AT_ONCE"})
  void aNestWithDeepCallsInEachThreadCanBePaused(Jit jit) throws Exception {
    open(jit, _ -> luau.vm().interrupt());
    atSafePoints(
        running -> {
          if (++calls <= 3) {
            running.pause();
          }
        });
    String source =
        """
        local function descend(calls, last)
          if calls == 0 then return last() end
          return (select(2, assert(pcall(descend, calls - 1, last))))
        end
        local function nest(threads, calls)
          if threads == 0 then
            probe()
            for _ = 1, 2 do end
            return 0
          end
          local inner = setmetatable({}, { __index = function()
            return descend(calls, function() return nest(threads - 1, calls) end)
          end })
          return coroutine.wrap(function() coroutine.yield(inner.x + 1) end)()
        end
        print(nest(95, 0), nest(90, 90), nest(20, 250))
        """;
    int pauses = LargeStack.call(() -> finish(start(source)));
    assertEquals(List.of("95\t90\t20"), printed);
    assertEquals(3, pauses);
    assertEquals(3, calls, "a pause failed, and was tried again");
  }

  @ParameterizedTest
  @EnumSource(Jit.class)
  void theHostCanResumeOneThatYieldedBare(Jit jit) {
    open(jit, _ -> {});
    start(
        """
        local function body(sum)
          while true do sum += select("#", coroutine.yield(sum)) end
        end
        lucky, unlucky = coroutine.create(body), coroutine.create(body)
        for i = 1, 5 do coroutine.resume(lucky, i) coroutine.resume(unlucky, i) end
        """);
    assertEquals(Outcome.YIELDED, thread("lucky").resume(null, Results.of(null, null)));
    assertEquals(7.0, Results.first(thread("lucky").transferred()));
    assertEquals(Outcome.FAILED, thread("unlucky").resumeWithError(null, LuaString.name("no")));
    start(
        "print(coroutine.resume(lucky)) print(debug.info(unlucky, 1, 'l'), coroutine.close(unlucky))");
    assertEquals(List.of("true\t7", "2\tfalse\tno"), printed);
  }

  private static boolean isOnResumersStack() {
    return StackWalker.getInstance()
        .walk(frames -> frames.anyMatch(frame -> frame.getMethodName().equals("runBare")));
  }

  private Consumer<LuaThread> onCall(int number, Consumer<LuaThread> action) {
    return thread -> {
      if (++calls == number) {
        action.accept(thread);
      }
    };
  }

  private int runPausingEverywhere(String source) {
    atSafePoints(
        running -> {
          running.pause();
          assertEquals(running, luau.vm().running());
          luau.vm().interrupt();
        });
    luau.vm().interrupt();
    return finish(start(source));
  }

  /** Gives the number of pauses. */
  private static int finish(LuaThread outer) {
    int pauses = 0;
    for (; outer.outcome() == Outcome.PAUSED; pauses++) {
      outer.unpauseNest();
    }
    assertEquals(Outcome.RETURNED, outer.outcome(), String.valueOf(outer.transferred()));
    return pauses;
  }

  private void open(Jit jit, Consumer<LuaThread> probe) {
    Vm vm = new Vm(new Heap(1L << 30), Vm.DEFAULT_MAX_CALL_DEPTH);
    luau = new Luau(vm, TimeSource.SYSTEM, (_, line) -> printed.add(line.toString()), jit);
    Builtin.Body body =
        call -> {
          probe.accept(call.thread());
          return null;
        };
    luau.library().setField("probe", new Builtin("probe", body).declare(Builtin.Yields.NEVER));
  }

  private void atSafePoints(Consumer<LuaThread> action) {
    luau.vm()
        .setHost(
            new Host() {
              @Override
              public void onSafePoint(LuaThread running) {
                action.accept(running);
              }
            });
  }

  private LuaThread start(String source) {
    Closure body = luau.load(Compiler.compile(source.getBytes(UTF_8)), "test", luau.library());
    LuaThread thread = new LuaThread(luau.vm(), body, luau.library());
    thread.resume(null, Results.NONE);
    return thread;
  }

  private LuaThread thread(String global) {
    return (LuaThread) luau.library().get(LuaString.name(global));
  }
}
