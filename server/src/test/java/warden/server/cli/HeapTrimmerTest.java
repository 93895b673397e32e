package warden.server.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class HeapTrimmerTest {
  private final List<Long> collectedAt = new ArrayList<>();
  private long live;
  private long garbage;
  private boolean idle = true;
  private final HeapTrimmer trimmer =
      new HeapTrimmer(
          () -> (live + garbage) << 20,
          () -> idle,
          () -> {
            collectedAt.add(live + garbage);
            garbage = 0;
          });

  @Test
  void anIdleServerCollectsSoonerThanABusyOne() {
    grow(70, () -> garbage++);
    idle = false;
    grow(260, () -> garbage++);
    assertEquals(List.of(65L, 257L), collectedAt);
  }

  @Test
  void liveDataIsCollectedOnlyEachTimeThatItDoubles() {
    grow(1000, () -> live++);
    assertEquals(List.of(65L, 195L, 455L, 975L), collectedAt);
  }

  @Test
  void itStartsOverWhenSomeoneElseHasCollected() {
    grow(1, () -> live = 1000);
    grow(1, () -> live = 10);
    grow(100, () -> garbage++);
    assertEquals(List.of(1000L, 85L), collectedAt);
  }

  private void grow(int megabytes, Runnable byOne) {
    for (int i = 0; i < megabytes; i++) {
      byOne.run();
      trimmer.trimIfGrown();
    }
  }
}
