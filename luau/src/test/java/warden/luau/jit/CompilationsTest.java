package warden.luau.jit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

class CompilationsTest {
  private final List<Runnable> queued = new ArrayList<>();

  @Test
  void compilesOnTheCallersThreadOnlyOnceTheCompilerIsQuick() {
    Compilations compilations = new Compilations(queued::add, 2);
    for (int i = 0; i < Compilations.SLOW_FIRST; i++) {
      assertFalse(runsAtOnce(compilations, 1));
    }
    assertFalse(runsAtOnce(compilations, 1), "waiting in the queue does not count");

    queued.forEach(Runnable::run);
    assertTrue(runsAtOnce(compilations, 1));
  }

  @Test
  void leavesLongFunctionsToTheBackground() {
    Compilations compilations = quick(2);

    assertTrue(runsAtOnce(compilations, Compilations.LONGEST_BRIEF));
    assertFalse(runsAtOnce(compilations, Compilations.LONGEST_BRIEF + 1));
    assertEquals(1, queued.size());
  }

  @Test
  void usesASpareCore() {
    assertTrue(runsAtOnce(quick(3), 1));
    assertFalse(runsAtOnce(quick(4), 1));
  }

  @Test
  void reportsAFaultInTheCompilerAndGoesOn() throws InterruptedException {
    Compilations compilations = quick(2);
    VerifyError fault = new VerifyError();
    List<Object> events = new ArrayList<>();
    Runnable faulty =
        () -> {
          throw fault;
        };

    Thread.ofPlatform()
        .uncaughtExceptionHandler((_, thrown) -> events.add(thrown))
        .start(
            () -> {
              compilations.submit(faulty, 1);
              events.add("went on");
            })
        .join();

    assertEquals(List.of(fault, "went on"), events);
  }

  private Compilations quick(int cores) {
    Compilations compilations = new Compilations(queued::add, cores);
    for (int i = 0; i < Compilations.SLOW_FIRST; i++) {
      compilations.run(() -> {});
    }
    return compilations;
  }

  private static boolean runsAtOnce(Compilations compilations, int instructions) {
    AtomicBoolean ran = new AtomicBoolean();
    compilations.submit(() -> ran.set(true), instructions);
    return ran.get();
  }
}
