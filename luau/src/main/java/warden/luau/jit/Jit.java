package warden.luau.jit;

import java.util.Locale;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;
import warden.luau.bytecode.Bytecode;
import warden.luau.interpreter.Interpreter;
import warden.luau.interpreter.Tiering;
import warden.luau.runtime.Executable;
import warden.luau.runtime.Prototype;

/** When hot code is compiled. */
public enum Jit implements Prototype.Tier, Tiering.Policy {
  /** Never. */
  OFF(Integer.MAX_VALUE, 0),

  /** After a single run, on the VM's own thread. It is for tests, since it holds the VM up. */
  AT_ONCE(0, 1),

  /** Once it is hot, in the background. */
  WHEN_HOT(150, 1500);

  /** What the system property {@code luau.jit} names, or else {@link #WHEN_HOT}. */
  public static final Jit DEFAULT =
      valueOf(System.getProperty("luau.jit", "when_hot").toUpperCase(Locale.ROOT));

  private final int warmAfter;

  /** How much more it takes to be hot. A round of a loop counts as one. */
  final int hotAfter;

  Jit(int warmAfter, int hotAfter) {
    this.warmAfter = warmAfter;
    this.hotAfter = hotAfter;
  }

  @Override
  public Executable prepare(Bytecode bytecode, @Nullable Object[] constants) {
    return new Interpreter(bytecode, constants, this == OFF ? null : this);
  }

  @Override
  public int warmAfter() {
    return warmAfter;
  }

  @Override
  public Tiering watch(Prototype prototype, Interpreter interpreter) {
    return new HotSpots(this, prototype, interpreter);
  }

  void submit(Runnable compilation) {
    if (this == AT_ONCE) {
      compilation.run();
    } else {
      Background.THREAD.execute(compilation);
    }
  }

  private static final class Background {
    static final Executor THREAD =
        Executors.newSingleThreadExecutor(Thread.ofPlatform().name("luau-jit").daemon().factory());
  }
}
