package warden.luau.stdlib;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaTable;

/** A result that cannot fit is refused before any of it is made. */
class LibraryMemoryTest {
  private static final String MEGABYTE = "a".repeat(1 << 20);

  private final LibraryHarness luau = new LibraryHarness();

  @Test
  void sizesThatAScriptNames() {
    assertRefused("string.rep", "ab", 1 << 28);
    assertRefused("string.pack", "c1000000000", "");
    assertRefused("buffer.create", 1 << 29);
    assertRefused("table.create", 1 << 25);
    assertRefused("table.move", new LuaTable(luau.vm.heap()), 1, 1 << 25, 1);
  }

  @Test
  void sizesThatFollowFromTheArguments() {
    LuaTable pieces = new LuaTable(luau.vm.heap());
    LuaString piece = LuaString.latin1(MEGABYTE);
    for (int i = 1; i <= 5000; i++) {
      pieces.set(i, piece);
    }
    assertRefused("table.concat", pieces, "", 1, 500);
    assertRefused("table.concat", pieces);
    assertRefused("table.concat", luau.countdown(500), MEGABYTE);
    assertRefused("string.split", MEGABYTE.repeat(8), "");
  }

  private void assertRefused(String name, Object... arguments) {
    assertEquals("not enough memory", luau.call(name, arguments).text(), name);
    assertTrue(luau.vm.heap().usedBytes() < 1 << 20, name);
  }
}
