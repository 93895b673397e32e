package warden.luau.runtime;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs deep calls on a fiber of their own. The JVM suspends a fiber into one object, and G1 refuses
 * a large one, so a deep stack must be a chain of short ones. Segments also put safe points into
 * the unwinding of a deep stack, which is slow.
 */
final class StackSegment implements Runnable {
  /** Luau calls in one segment. */
  static final int CALLS = 200;

  private final Supplier<@Nullable Object> body;
  private @Nullable Object results;
  private @Nullable LuaError error;

  private StackSegment(Supplier<@Nullable Object> body) {
    this.body = body;
  }

  static @Nullable Object call(LuaThread thread, Supplier<@Nullable Object> body) {
    StackSegment segment = new StackSegment(body);
    Fiber fiber = new Fiber(segment);
    while (!fiber.run()) {
      Fiber.suspend();
    }
    thread.safePoint();
    if (segment.error != null) {
      throw segment.error;
    }
    return segment.results;
  }

  @Override
  public void run() {
    try {
      results = body.get();
    } catch (RuntimeException | VirtualMachineError thrown) {
      error = LuaError.from(thrown);
    }
  }
}
