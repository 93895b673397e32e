package warden.luau.jit;

import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Chooses the thread for each compilation.
 *
 * <p>With few cores, the JVM's two compilers leave none for ours, and a background thread waits for
 * its turn longer than it works. So a compilation that is sure to be brief runs on the VM's thread.
 */
final class Compilations {
  static final Compilations OF_PROCESS =
      new Compilations(
          Executors.newSingleThreadExecutor(
              Thread.ofPlatform().name("luau-jit").daemon().factory()),
          Runtime.getRuntime().availableProcessors());

  /** For a VM, the JVM's compilers, and ours. */
  private static final int ENOUGH_CORES = 4;

  /** Until then the JVM interprets our compiler, which takes tens of milliseconds. */
  static final int SLOW_FIRST = 100;

  /** In instructions. It takes up to a few milliseconds, during which there is no safe point. */
  static final int LONGEST_BRIEF = 1000;

  private final Executor background;
  private final int cores;
  private final AtomicInteger untilQuick = new AtomicInteger(SLOW_FIRST);

  Compilations(Executor background, int cores) {
    this.background = background;
    this.cores = cores;
  }

  /** {@code instructions} is the length of the whole function. */
  void submit(Runnable compilation, int instructions) {
    if (cores >= ENOUGH_CORES || untilQuick.get() > 0 || instructions > LONGEST_BRIEF) {
      background.execute(() -> run(compilation));
      return;
    }
    try {
      run(compilation);
    } catch (RuntimeException | LinkageError fault) {
      // As in the background: the code stays interpreted, and the snippet goes on.
      Thread thread = Thread.currentThread();
      thread.getUncaughtExceptionHandler().uncaughtException(thread, fault);
    }
  }

  /** Compiles on this thread, however long that takes. */
  void run(Runnable compilation) {
    compilation.run();
    untilQuick.updateAndGet(left -> Math.max(0, left - 1));
  }
}
