package warden.luau.stdlib;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import warden.luau.runtime.LuaTable;
import warden.luau.stdlib.LibraryHarness.Reply;

/** A watchdog can get into every long library loop, and the loop survives what happens then. */
class LibrarySafePointTest {
  private static final int BYTES = 1 << 21;
  private static final int VALUES = 1 << 19;

  /** Far more than a call passes outside its long loop. */
  private static final int ENOUGH = 25;

  private static final String LETTERS = "a".repeat(BYTES);
  private static final String CONTINUED = "\302" + "\200".repeat(BYTES);

  @TestFactory
  Stream<DynamicTest> loopsOverText() {
    return Stream.of(
        loop("backtracking", "string.find", "a".repeat(12), "a*a*a*b"),
        loop("a greedy run", "string.match", LETTERS, "^a*"),
        loop("a lazy run", "string.match", LETTERS, "^.-b"),
        loop("a search for the first byte", "string.match", LETTERS, "%d"),
        loop("a balanced run", "string.match", LETTERS, "^%bab"),
        loop("a long literal", "string.match", "", "^" + LETTERS),
        loop("a long set", "string.match", "", "^[" + LETTERS + "]"),
        loop("a plain scan", "string.find", LETTERS, "b"),
        loop("near misses", "string.find", "a".repeat(2000), "a".repeat(1000) + "b", 1, true),
        loop("one long comparison", "string.find", LETTERS, LETTERS, 1, true),
        loop("a look for special bytes", "string.find", "", LETTERS),
        loop("many matches", "string.gsub", "a".repeat(1000), "", ""),
        loop("a long template", "string.gsub", "a", "a", "%0".repeat(1000)),
        loop("doubling", "string.rep", "a", BYTES),
        loop("case", "string.upper", LETTERS),
        loop("case", "string.lower", LETTERS),
        loop("reversal", "string.reverse", LETTERS),
        loop("a long copy", "string.sub", LETTERS, 2),
        loop("many pieces", "string.split", ",".repeat(1000)),
        loop("single bytes", "string.split", "a".repeat(VALUES), ""),
        loop("many directives", "string.format", "%%".repeat(1000)),
        loop("quoting", "string.format", "%q", LETTERS),
        loop("padding", "string.pack", "c" + BYTES, ""),
        loop("many options", "string.packsize", "x".repeat(1000)),
        loop("a long size", "string.packsize", "c" + "0".repeat(BYTES)),
        loop("a search for the end", "string.unpack", "z", LETTERS + "\0"),
        loop("counting", "utf8.len", LETTERS),
        loop("stepping", "utf8.offset", LETTERS, 1000),
        loop("continuations ahead", "utf8.offset", CONTINUED, 2),
        loop("continuations behind", "utf8.offset", CONTINUED, -1),
        loop("a long copy", "buffer.fromstring", LETTERS),
        loop("many conversions", "os.date", "!" + "%c".repeat(1000)));
  }

  @TestFactory
  Stream<DynamicTest> loopsOverTablesAndBuffers() {
    return Stream.of(
        loop("table.create", luau -> List.of(VALUES, true)),
        loop("table.sort", luau -> List.of(luau.countdown(40_000))),
        loop("table.concat", luau -> List.of(luau.countdown(1000))),
        loop("table.find", luau -> List.of(luau.countdown(1000), 0)),
        loop("table.maxn", luau -> List.of(luau.countdown(1000))),
        loop("table.insert", luau -> List.of(luau.countdown(VALUES), 1, 0)),
        loop("table.remove", luau -> List.of(luau.countdown(VALUES), 1)),
        loop("table.move", luau -> List.of(luau.countdown(VALUES), 2, VALUES, 1)),
        loop("table.move", luau -> List.of(luau.countdown(1000), 1, 1000, -2000)),
        loop("table.move", luau -> List.of(luau.countdown(1000), 1, 1e9, -2000)),
        loop("buffer.fill", luau -> List.of(luau.vm.heap().buffer(BYTES), 0, 1)),
        loop("buffer.tostring", luau -> List.of(luau.vm.heap().buffer(BYTES))),
        loop(
            "buffer.copy",
            luau -> List.of(luau.vm.heap().buffer(BYTES), 0, luau.vm.heap().buffer(BYTES))));
  }

  @Test
  void sortNoticesThatItsTableShrank() {
    assertEquals("table modified during sorting", whileShrinking("table.sort").text());
  }

  @Test
  void concatNoticesThatItsTableShrank() {
    assertEquals(
        "invalid value (nil) at index 2 in table for 'concat'",
        whileShrinking("table.concat").text());
  }

  @Test
  void shiftsGoOnInATableThatShrank() {
    assertTrue(whileShrinking("table.insert", 1, 0).ok());
    assertTrue(whileShrinking("table.remove", 1).ok());
    assertTrue(whileShrinking("table.move", 1, VALUES - 1, 2).ok());
  }

  /** Calls a function on a table that loses its array part at the first safe point inside. */
  private static Reply whileShrinking(String name, Object... rest) {
    LibraryHarness luau = new LibraryHarness();
    LuaTable table = luau.countdown(VALUES);
    AtomicInteger passed = new AtomicInteger();
    luau.atEachSafePoint(
        () -> {
          if (passed.incrementAndGet() == 2) {
            table.clear();
            table.setField("rebuilt", true);
          }
        });
    Reply reply = luau.call(name, Stream.concat(Stream.of(table), Stream.of(rest)).toArray());
    assertTrue(passed.get() >= 2, "the call passed no safe point");
    return reply;
  }

  private static DynamicTest loop(String what, String name, Object... arguments) {
    return dynamicTest(name + ": " + what, () -> check(name, luau -> List.of(arguments)));
  }

  private static DynamicTest loop(String name, Function<LibraryHarness, List<Object>> arguments) {
    return dynamicTest(name, () -> check(name, arguments));
  }

  private static void check(String name, Function<LibraryHarness, List<Object>> arguments) {
    LibraryHarness luau = new LibraryHarness();
    AtomicInteger passed = new AtomicInteger();
    luau.atEachSafePoint(passed::incrementAndGet);
    Reply reply = luau.call(name, arguments.apply(luau).toArray());
    assertTrue(reply.ok(), reply::text);
    assertTrue(passed.get() >= ENOUGH, "safe points passed: " + passed);
  }
}
