package warden.server.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;

class IdlenessTest {
  private final List<Long> looks = new ArrayList<>();
  private Duration cpuTime = Duration.ofSeconds(5);

  @Test
  void anIdleProcessGetsOneShortLook() {
    awaitQuiet(_ -> 0);
    assertEquals(List.of(30L), looks);
  }

  @Test
  void itWaitsUntilUnderAFifthOfACoreIsInUse() {
    awaitQuiet(List.of(200, 100, 20, 19)::get);
    assertEquals(List.of(30L, 60L, 90L, 120L), looks);
  }

  @Test
  void aBusyProcessIsLookedAtOnceASecond() {
    awaitQuiet(look -> look < 100 ? 100 : 0);
    assertEquals(101, looks.size());
    assertEquals(1000, looks.getLast());
  }

  private void awaitQuiet(IntUnaryOperator percentOfACoreInLook) {
    new Idleness(
            () -> cpuTime,
            time -> {
              int percent = percentOfACoreInLook.applyAsInt(looks.size());
              cpuTime = cpuTime.plus(time.multipliedBy(percent).dividedBy(100));
              looks.add(time.toMillis());
            })
        .awaitQuiet();
  }
}
