package warden.luau.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import warden.luau.LargeStack;
import warden.luau.Luau;
import warden.luau.jit.Jit;
import warden.luau.stdlib.TimeSource;

/** Memory that a script holds in unusual places counts towards its limit. */
class ChargingTest {
  private static final int LIMIT = 8 << 20;

  private final Heap heap = new Heap(LIMIT);

  /** Each holds several times the limit, yet little enough that the JVM has room. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        // Messages of runtime errors.
        """
        local fail = loadstring("({}):" .. string.rep("m", 2e4) .. "()")
        local kept = table.create(2000)
        for i = 1, 2000 do
          kept[i] = select(2, pcall(fail))
          if #kept[i] < 100 then error(kept[i], 0) end
        end
        """,
        // The stacks of threads that failed.
        """
        local function fail(depth) return depth > 0 and fail(depth - 1) or error() end
        local kept = table.create(2000)
        for i = 1, 2000 do
          kept[i] = coroutine.create(fail)
          coroutine.resume(kept[i], 190)
        end
        """,
        // Arguments of built-ins.
        """
        local list = table.create(7000, true)
        local function descend(depth)
          local ok, problem = pcall(depth > 0 and descend or type, depth - 1, unpack(list))
          if not ok then error(problem, 0) end
        end
        descend(1000)
        """,
        // The keys of constructors and the pieces of interpolated strings.
        """
        local source, kept = "return {" .. string.rep("k", 2e4) .. " = 1}", {}
        for i = 1, 1000 do kept[i] = loadstring(source) end
        """,
        """
        local source, kept = "return `" .. string.rep("p", 2e4) .. "{x}`", {}
        for i = 1, 1000 do kept[i] = loadstring(source) end
        """
      })
  void failsPastTheLimit(String source) throws Exception {
    assertEquals("not enough memory", errorOf(source));
  }

  /** Compiled code has no array of them, and so holds no such memory. */
  @Test
  void theInterpretersRegistersFailPastTheLimit() throws Exception {
    String source =
        """
        local wide = string.rep("{" .. string.rep("0,", 15), 300) .. string.rep("}", 300)
        descend = loadstring("if ... > 0 then return descend(... - 1) end return " .. wide)
        descend(2000)
        """;
    assertEquals("not enough memory", errorOf(source, Jit.OFF));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        """
        local wide = string.rep("{" .. string.rep("0,", 15), 300) .. string.rep("}", 300)
        local echo = loadstring("if ... then return ... end return " .. wide)
        for i = 1, 3000 do assert(echo(i) == i) end
        """,
        """
        local list = table.create(7000, true)
        local function first(value) return value end
        for i = 1, 3000 do assert(first(i, unpack(list)) == i) end
        """
      })
  void aCollectionWhileACallIsChargedLeavesItsArguments(String source) throws Exception {
    assertEquals("null", errorOf(source));
  }

  @ParameterizedTest
  @ValueSource(strings = {"{}", "n .. n", "`{n}`", "function() return n end", "tostring(n)"})
  void aLoopThatAllocatesSeesAWeakEntryGo(String garbage) throws Exception {
    String source =
        """
        local weak, n = setmetatable({ {} }, { __mode = "v" }), 0
        local held = weak[1]
        collectgarbage()
        held = nil
        while weak[1] do
          local garbage = GARBAGE
          n += 1
          assert(n < 2e7, "never collected")
        end
        """;
    assertEquals("null", errorOf(source.replace("GARBAGE", garbage)));
  }

  @Test
  void anArrayCountsWhileItIsFilledAndOnlyOnce() {
    byte[] bytes = heap.bytes(LIMIT / 4);
    assertTrue(heap.usedBytes() >= bytes.length);
    LuaString text = heap.string(bytes);
    assertTrue(heap.usedBytes() < bytes.length + 1000);
    assertEquals(bytes.length, text.length());
  }

  private String errorOf(String source) throws Exception {
    return errorOf(source, Jit.DEFAULT);
  }

  private String errorOf(String source, Jit jit) throws Exception {
    Luau luau =
        new Luau(
            new Vm(heap, Vm.DEFAULT_MAX_CALL_DEPTH), TimeSource.SYSTEM, (thread, line) -> {}, jit);
    byte[] guarded = ("return select(2, pcall(function() " + source + " end))").getBytes(UTF_8);
    return String.valueOf(
        LargeStack.call(() -> Results.first(luau.run(guarded, "test", luau.library()))));
  }
}
