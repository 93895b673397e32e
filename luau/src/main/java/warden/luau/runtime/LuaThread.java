package warden.luau.runtime;

import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A coroutine.
 *
 * <p>Besides yielding, which scripts see, a thread can be <em>paused</em> at a safe point, which
 * they do not. Pausing suspends the whole nest of threads that resumed one another, whatever they
 * are in the middle of, and returns to the host.
 */
public final class LuaThread extends LuaObject {
  /** What {@code coroutine.status} tells apart. */
  public enum Status {
    SUSPENDED,
    RUNNING,
    NORMAL,
    DEAD
  }

  /** Why a resumption ended. */
  public enum Outcome {
    YIELDED,
    RETURNED,
    FAILED,
    CLOSED,
    /** Only the host sees this. It goes on with {@link #unpauseNest}. */
    PAUSED
  }

  /** The reference's limit on calls that go through Java: metamethods, callbacks and resumes. */
  static final int MAX_NESTING = 200;

  /** A nest of threads may hold this many times the calls of one, which bounds the Java stack. */
  private static final int FULL_THREADS_IN_A_NEST = 4;

  private static final int THREAD_BYTES = 200;
  private static final int FRAME_BYTES = 60;
  private static final int FRAME_ON_FIBER_BYTES = 600;

  /** Unwinds a bare thread that has been closed. Nothing that catches Luau's errors catches it. */
  private static final class Closed extends Error {
    Closed() {
      super(null, null, false, false);
    }
  }

  final Vm vm;
  private LuaTable globals;
  Frame frame = Frame.BASE;
  private @Nullable Fiber fiber;

  /** Its body, for as long as that has needed no fiber. */
  private @Nullable BareCall bare;

  private @Nullable LuaThread resumer;
  private @Nullable Object hostData;

  /** The body before the first resume; then arguments, results or an error, in passing. */
  private @Nullable Object transfer;

  private Outcome outcome = Outcome.YIELDED;
  private boolean active;
  private boolean doomed;
  private boolean main;
  int stackBoundary;
  private int depthOfResumers;
  private int chargedStackBytes;
  private boolean needsFiber;

  int nesting;
  int opaqueCalls;
  int runningHandlers;

  public LuaThread(Vm vm, LuaFunction body, LuaTable globals) {
    this.vm = vm;
    this.globals = globals;
    this.transfer = body;
    this.stackBoundary = Math.min(StackSegment.CALLS, vm.maxCallDepth() - 1);
    vm.heap().track(this, THREAD_BYTES);
  }

  public Vm vm() {
    return vm;
  }

  public Heap heap() {
    return vm.heap();
  }

  /** The globals that new threads and {@code loadstring} chunks start with. */
  public LuaTable globals() {
    return globals;
  }

  public void setGlobals(LuaTable newGlobals) {
    globals = newGlobals;
  }

  /** Whatever the host keeps with this thread. */
  public @Nullable Object hostData() {
    return hostData;
  }

  public void setHostData(@Nullable Object data) {
    hostData = data;
  }

  /** Whether this is a main thread, which {@code coroutine.running} does not reveal. */
  public boolean isMain() {
    return main;
  }

  public void markMain() {
    main = true;
  }

  public Status status() {
    if (active) {
      return equals(vm.running) ? Status.RUNNING : Status.NORMAL;
    }
    return outcome == Outcome.YIELDED ? Status.SUSPENDED : Status.DEAD;
  }

  /** How the last resumption ended. */
  public Outcome outcome() {
    return outcome;
  }

  /** The thread that waits for this one to yield, if it is not the host. */
  public @Nullable LuaThread resumer() {
    return resumer;
  }

  /**
   * The call {@code level} steps out from the innermost, if there is one. A thread that failed
   * keeps its frames, for a traceback.
   */
  public @Nullable Frame frameAt(int level) {
    return frame.outer(level);
  }

  Frame frame() {
    return frame;
  }

  /** After a resumption: the {@link Results} that it yielded or returned, or its error. */
  public @Nullable Object transferred() {
    return transfer;
  }

  /** Like {@link #transferred}, and lets go of results; an error stays for {@code close}. */
  public @Nullable Object takeTransferred() {
    Object taken = transfer;
    if (outcome != Outcome.FAILED) {
      transfer = null;
    }
    return taken;
  }

  /** Whether {@code from} has room on its stack to resume this thread. */
  public boolean fitsOn(LuaThread from) {
    return from.nesting < MAX_NESTING && !overfillsNest(from.nestDepth() + frame.depth);
  }

  /** Runs a suspended thread. {@code from} is the running thread, or null for the host. */
  public Outcome resume(@Nullable LuaThread from, @Nullable Object[] arguments) {
    return resumeWith(from, arguments);
  }

  /**
   * Like {@link #resume}, but raises {@code error} in the thread, at the place where it yielded.
   */
  public Outcome resumeWithError(@Nullable LuaThread from, @Nullable Object error) {
    return resumeWith(from, LuaError.of(error));
  }

  private Outcome resumeWith(@Nullable LuaThread from, Object arguments) {
    if (status() != Status.SUSPENDED) {
      throw new IllegalStateException("Only a suspended thread can be resumed");
    }
    LuaFunction body = frame.depth == 0 ? (LuaFunction) transfer : null;
    vm.host().onResume(this, from);
    transfer = arguments;
    resumer = from;
    nesting = from == null ? 1 : from.nesting + 1;
    depthOfResumers = from == null ? 0 : from.nestDepth();
    active = true;
    if (fiber == null) {
      boolean mayRunBare =
          body instanceof Closure closure ? closure.executable().mayRunBare() : bare != null;
      if (mayRunBare && from != null && from.equals(vm.running)) {
        runBare(from, (Closure) body);
      } else {
        bare = null;
        fiber = new Fiber(() -> runBody(body));
      }
    }
    return fiber == null ? stop() : drive();
  }

  /** Goes on with the nest in which this thread was paused. */
  public Outcome unpauseNest() {
    return resumer == null ? drive() : resumer.unpauseNest();
  }

  /** Closes the nest in which this thread was paused, without running any of it again. */
  public void discardNest() {
    LuaThread outer = resumer;
    resumer = null;
    active = false;
    discard();
    vm.host().onStop(this, Outcome.CLOSED);
    if (outer != null) {
      outer.discardNest();
    }
  }

  public boolean isYieldable() {
    return opaqueCalls == 0;
  }

  public void checkYieldable() {
    if (!isYieldable()) {
      throw LuaError.runtime("attempt to yield across metamethod/C-call boundary");
    }
  }

  /** Suspends the running thread, and returns the arguments of the next resume. */
  public @Nullable Object yieldValues(@Nullable Object results) {
    return suspend(results, true);
  }

  /**
   * Yields nothing, for a wait that may be long. The built-in that calls this must do no more than
   * return its result, since the thread may go on without coming back here: where its frames hold
   * all its state it gives up its Java stack, which is most of its memory.
   */
  public @Nullable Object hibernate() {
    boolean restartable = frame.depth < StackSegment.CALLS;
    for (Frame call = frame.caller; restartable && call.depth > 0; call = call.caller) {
      restartable = call.canRestart();
    }
    return suspend(Results.NONE, !restartable);
  }

  /** Does for a {@link BareCall} what a call of {@code function}, which only yields, would. */
  public void yieldBare(Builtin function, @Nullable Object results) {
    enter(new Frame(this, function));
    prepareToSuspend(results, false);
  }

  /** From {@link Host#onSafePoint}: returns to the host, until it calls {@link #unpauseNest}. */
  public void pause() {
    outcome = Outcome.PAUSED;
    try {
      if (fiber == null) {
        Objects.requireNonNull(resumer).pause();
        vm.running = this;
      } else {
        Fiber.suspend();
      }
    } catch (StackOverflowError tooDeepToSuspend) {
      vm.interrupt();
    }
    outcome = Outcome.YIELDED;
  }

  /**
   * Kills the thread. One that is running or waits on another stops as soon as it would run more
   * Luau code, and {@code pcall} cannot catch that.
   */
  public void close() {
    if (active) {
      doomed = true;
      vm.interrupt();
      return;
    }
    boolean wasAlive = outcome == Outcome.YIELDED;
    discard();
    if (wasAlive) {
      vm.host().onStop(this, Outcome.CLOSED);
    }
  }

  /** Lets the host in, if it has asked. Every loop that can run long must call this. */
  public void safePoint() {
    if (vm.interrupted) {
      serveInterrupt();
    }
  }

  public void enter(Frame callee) {
    frame = callee;
  }

  public void leave(Frame callee) {
    frame = callee.caller;
  }

  /** Whether the next call must go through {@link #callBeyondBoundary}. */
  public boolean isAtStackBoundary() {
    return frame.depth >= stackBoundary;
  }

  /** Makes a call on a new stack segment, or raises {@code stack overflow}. */
  public @Nullable Object callBeyondBoundary(Supplier<@Nullable Object> call) {
    int limit = vm.maxCallDepth();
    int deepest = (runningHandlers > 0 ? withRoomForHandlers(limit) : limit) - 1;
    if (frame.depth >= deepest || overfillsNest(nestDepth())) {
      throw frame.depth >= limit
          ? LuaError.of(Calls.HANDLER_FAILED)
          : LuaError.runtime("stack overflow");
    }
    int previous = stackBoundary;
    stackBoundary = Math.min(frame.depth + StackSegment.CALLS, deepest);
    try {
      return StackSegment.call(this, call);
    } finally {
      stackBoundary = previous;
    }
  }

  /** An {@code xpcall} handler must be able to run on top of a stack that overflowed. */
  static int withRoomForHandlers(int limit) {
    return limit + limit / 8;
  }

  private int nestDepth() {
    return depthOfResumers + frame.depth;
  }

  private boolean overfillsNest(int depth) {
    return depth > (long) FULL_THREADS_IN_A_NEST * vm.maxCallDepth();
  }

  private @Nullable Object suspend(@Nullable Object results, boolean keepFiber) {
    checkYieldable();
    prepareToSuspend(results, keepFiber);
    Fiber.suspend();
    return received();
  }

  private void prepareToSuspend(@Nullable Object results, boolean keepFiber) {
    int stackBytes = frame.depth * (keepFiber ? FRAME_ON_FIBER_BYTES : FRAME_BYTES);
    if (stackBytes > chargedStackBytes) {
      heap().track(this, stackBytes - chargedStackBytes);
      chargedStackBytes = stackBytes;
    }
    transfer = results;
    outcome = Outcome.YIELDED;
    needsFiber = keepFiber;
  }

  /** Goes on after {@link #hibernate}, one frame at a time from the innermost. */
  private @Nullable Object restartFrames() {
    Object results = received();
    leave(frame);
    for (Frame call = frame; call.depth > 0; call = call.caller) {
      results = call.restart(this, results);
      leave(call);
    }
    return results;
  }

  private @Nullable Object received() {
    Object arguments = takeTransferred();
    if (arguments instanceof LuaError error) {
      throw error;
    }
    return arguments;
  }

  private void runBody(@Nullable LuaFunction body) {
    BareCall begun = bare;
    bare = null;
    try {
      if (begun != null) {
        transfer = begun.finishOnFiber(this);
      } else {
        transfer = body == null ? restartFrames() : body.call(this, Results.toArray(received()));
      }
      outcome = Outcome.RETURNED;
    } catch (RuntimeException | VirtualMachineError thrown) {
      fail(thrown);
    }
  }

  /** Starts {@code body}, or else goes on. If the thread turns out to need a fiber, it gets one. */
  private void runBare(LuaThread from, @Nullable Closure body) {
    int ownBoundary = stackBoundary;
    // Its calls use up the stack segment of the thread that resumed it.
    stackBoundary = Math.min(ownBoundary, from.stackBoundary - from.frame.depth);
    vm.running = this;
    try {
      Object results = received();
      if (body != null) {
        bare = body.executable().enterBare(this, body, Results.toArray(results));
        results = bare.start(this);
      } else {
        leave(frame);
        results = Objects.requireNonNull(bare).goOn(this, results);
      }
      if (results == BareCall.Stop.NEEDS_FIBER) {
        fiber = new Fiber(() -> runBody(null));
      } else if (results != BareCall.Stop.YIELDED) {
        bare = null;
        transfer = results;
        outcome = Outcome.RETURNED;
      }
    } catch (RuntimeException | VirtualMachineError thrown) {
      fail(thrown);
    } catch (Closed closed) {
      outcome = Outcome.CLOSED;
    }
    vm.running = from;
    stackBoundary = ownBoundary;
  }

  private void fail(Throwable thrown) {
    bare = null;
    transfer = LuaError.from(thrown).valueOn(this);
    outcome = Outcome.FAILED;
    keepFramesIfTheyFit();
  }

  private void keepFramesIfTheyFit() {
    try {
      heap().track(this, (long) frame.depth * FRAME_BYTES);
    } catch (LuaError noRoom) {
      frame = Frame.BASE;
    }
  }

  private Outcome drive() {
    LuaThread from = resumer;
    // The host may resume a thread of its own while another is running.
    LuaThread previous = vm.running;
    while (true) {
      vm.running = this;
      Objects.requireNonNull(fiber).run();
      vm.running = previous;
      if (outcome != Outcome.PAUSED) {
        break;
      }
      if (from == null) {
        return Outcome.PAUSED;
      }
      from.pause();
    }
    return stop();
  }

  private Outcome stop() {
    LuaThread from = resumer;
    active = false;
    resumer = null;
    if (doomed) {
      discard();
    } else if (outcome != Outcome.YIELDED || !needsFiber) {
      fiber = null;
    }
    Outcome stopped = outcome;
    vm.host().onStop(this, stopped);
    if (from != null) {
      from.stopIfDoomed();
    }
    return stopped;
  }

  private void serveInterrupt() {
    vm.interrupted = false;
    if (!doomed) {
      vm.host().onSafePoint(this);
    }
    stopIfDoomed();
  }

  /** Suspends for good: quicker than unwinding, and nothing can catch it. */
  private void stopIfDoomed() {
    if (doomed) {
      // The host may not have had its turn, and other doomed threads may lie further out.
      vm.interrupt();
      outcome = Outcome.CLOSED;
      if (fiber == null) {
        throw new Closed();
      }
      Fiber.suspend();
    }
  }

  private void discard() {
    outcome = Outcome.CLOSED;
    fiber = null;
    bare = null;
    frame = Frame.BASE;
    transfer = null;
  }
}
