package warden.luau.bytecode;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import warden.luau.Luau;
import warden.luau.runtime.Results;

/** The compiler copes with all that the parser lets through. */
class LargeSourceTest {
  private static final int LINKS = 980;

  @Test
  void theHighestTreesFitTheStatedStack() throws Exception {
    assertEquals(1.0 + LINKS, run("(t" + ".t".repeat(LINKS) + ".n)" + " + t.n".repeat(LINKS)));
    assertEquals(1.0, run("(t" + ":same()".repeat(LINKS) + ")" + ".t".repeat(LINKS) + ".n"));
    assertEquals(1.0, run("(t" + " and t".repeat(LINKS) + ")" + ".t".repeat(LINKS) + ".n"));
    assertEquals(1.0, run("if t.x then 0 " + "elseif t.x then 0 ".repeat(LINKS) + "else t.n"));
    assertEquals(1.0, run("#" + "{".repeat(LINKS) + "}".repeat(LINKS)));
    assertEquals(1.0, run("(function() return ".repeat(300) + "t.n" + " end)()".repeat(300)));
  }

  @Test
  void foldingDoesNotMultiplyALongString() {
    String uses =
        IntStream.range(0, 10_000)
            .mapToObj(i -> " x = s .. '" + i + "'")
            .collect(Collectors.joining());
    Chunk chunk = Compiler.compile(("local s = '" + "s".repeat(4000) + "'" + uses).getBytes(UTF_8));
    long bytes = 0;
    for (Constant constant : chunk.main().constants()) {
      bytes += constant instanceof Constant.Str text ? text.bytes().length() : 0;
    }
    assertTrue(bytes < 5 << 20, bytes + " bytes of constants");
  }

  @Test
  void statementsThatLeaveNoCodeStillPassSafePoints() {
    AtomicInteger passed = new AtomicInteger();
    Compiler.compile("local c = 1 ".repeat(10_000).getBytes(UTF_8), passed::incrementAndGet);
    assertTrue(passed.get() >= 10_000, "safe points passed: " + passed);
  }

  private static Object run(String expression) throws Exception {
    String source =
        "local t = { n = 1, same = function(self) return self end } t.t = t local value = "
            + expression
            + " return value";
    FutureTask<Object> task =
        new FutureTask<>(
            () -> {
              Luau luau = new Luau((thread, line) -> {});
              return Results.first(luau.run(source.getBytes(UTF_8), "deep", luau.library()));
            });
    Thread.ofPlatform().daemon().stackSize(Compiler.STACK_BYTES).start(task);
    return task.get();
  }
}
