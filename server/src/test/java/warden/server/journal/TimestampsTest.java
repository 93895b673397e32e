package warden.server.journal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class TimestampsTest {
  @Test
  void keepsThreeDigitsAndFollowsTheClockEitherWay() {
    assertEquals("2001-09-09T01:46:40.000Z", Timestamps.of(1_000_000_000_000L));
    assertEquals("2001-09-09T01:46:40.007Z", Timestamps.of(1_000_000_000_007L));
    assertEquals("2001-09-09T01:46:41.250Z", Timestamps.of(1_000_000_001_250L));
    assertEquals("2001-09-09T01:46:39.999Z", Timestamps.of(999_999_999_999L));
  }
}
