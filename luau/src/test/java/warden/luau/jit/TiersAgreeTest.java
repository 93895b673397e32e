package warden.luau.jit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import warden.luau.Luau;
import warden.luau.runtime.Closure;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.Vm;
import warden.luau.stdlib.TimeSource;

class TiersAgreeTest {
  /** More with {@code -Dluau.programs=N}. */
  static LongStream seeds() {
    return LongStream.range(0, Long.getLong("luau.programs", 60));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void onARandomProgram(long seed) {
    String source = RandomProgram.of(seed);
    List<String> expected = printed(source, Jit.OFF);
    assertSameLines(expected, printed(source, Jit.AT_ONCE), source);
    assertSameLines(expected, printed(source, Jit.IN_PIECES), source);
  }

  private static void assertSameLines(List<String> expected, List<String> actual, String source) {
    int same = 0;
    while (same < Math.min(expected.size(), actual.size())
        && expected.get(same).equals(actual.get(same))) {
      same++;
    }
    assertEquals(
        expected.stream().skip(same).findFirst(), actual.stream().skip(same).findFirst(), source);
  }

  @Test
  void hotCodeIsReallyCompiled() throws InterruptedException {
    Luau luau = newLuau(Jit.WHEN_HOT, new ArrayList<>());
    LuaTable globals = luau.newGlobals(luau.library());
    byte[] heat = "for i = 1, 1000 do f(i) end".getBytes(StandardCharsets.UTF_8);
    luau.run("function f(n) return n + 1 end".getBytes(StandardCharsets.UTF_8), "f", globals);
    Closure f = (Closure) globals.get(LuaString.name("f"));

    for (int tries = 0; tries < 3000 && !(f.executable() instanceof CompiledCode); tries++) {
      luau.run(heat, "heat", globals);
      Thread.sleep(10);
    }

    assertInstanceOf(CompiledCode.class, f.executable());
  }

  private static List<String> printed(String source, Jit jit) {
    List<String> lines = new ArrayList<>();
    Luau luau = newLuau(jit, lines);
    luau.run(source.getBytes(StandardCharsets.UTF_8), "program", luau.newGlobals(luau.library()));
    return lines;
  }

  private static Luau newLuau(Jit jit, List<String> lines) {
    Vm vm = new Vm(new Heap(1L << 30), Vm.DEFAULT_MAX_CALL_DEPTH);
    Luau luau = new Luau(vm, TimeSource.SYSTEM, (thread, line) -> lines.add(line.toLatin1()), jit);
    luau.freezeLibraries();
    luau.library().freeze();
    return luau;
  }
}
