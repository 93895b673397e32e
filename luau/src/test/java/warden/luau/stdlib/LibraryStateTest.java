package warden.luau.stdlib;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.time.ZoneId;
import org.junit.jupiter.api.Test;

/** What the libraries take from outside a script: the time, the zone and the random state. */
class LibraryStateTest {
  private record FixedTime(double monotonicSeconds, double unixSeconds, ZoneId zone)
      implements TimeSource {}

  @Test
  void timeComesFromTheHost() {
    LibraryHarness luau =
        new LibraryHarness(new FixedTime(12.5, 1720000000.75, ZoneId.of("America/New_York")));
    assertEquals(12.5, luau.call("os.clock").values().getFirst());
    assertEquals(1720000000.0, luau.call("os.time").values().getFirst());
    assertEquals("Wed Jul  3 05:46:40 2024", luau.call("os.date").text());
    assertEquals("09 +0000", luau.call("os.date", "!%H %z").text());
    assertEquals("EDT -0400", luau.call("os.date", "%Z %z").text());
    assertEquals("1969 EST -0500", luau.call("os.date", "%Y %Z %z", 0).text());
  }

  @Test
  void eachVmHasItsOwnRandomNumbers() {
    LibraryHarness one = new LibraryHarness();
    LibraryHarness other = new LibraryHarness();
    assertNotEquals(one.call("math.random"), other.call("math.random"));
    one.call("math.randomseed", 1);
    other.call("math.randomseed", 1);
    assertEquals(one.call("math.random"), other.call("math.random"));
  }
}
