package warden.luau.runtime;

import jdk.internal.vm.Continuation;
import jdk.internal.vm.ContinuationScope;

/** A stack that can be suspended. It is the only use of the JDK's internal continuations. */
final class Fiber {
  private static final ContinuationScope SCOPE = new ContinuationScope("Luau");

  private final Continuation continuation;

  Fiber(Runnable body) {
    continuation = new Continuation(SCOPE, body);
  }

  /** Runs until the body suspends or ends, and says whether it ended. */
  boolean run() {
    continuation.run();
    return continuation.isDone();
  }

  /** Returns to whoever ran the innermost fiber. */
  static void suspend() {
    Continuation.yield(SCOPE);
  }
}
