package warden.server.clients.embedded;

import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Heap;
import warden.luau.runtime.HeapPool;
import warden.luau.runtime.Vm;
import warden.roblox.Sandbox;
import warden.roblox.SandboxOptions;
import warden.roblox.scheduler.Clock;
import warden.roblox.scheduler.Scheduler;
import warden.roblox.scheduler.SchedulerLimits;
import warden.roblox.scheduler.Supervisor;
import warden.server.clients.Alarm;

/**
 * An embedded client's thread. All of the client's state belongs to it, and others post commands.
 * Commands and deadlines run no Luau code, so they are served at safe points too, however busy a
 * job is.
 */
final class ClientLoop implements Supervisor {
  /** How long the scheduler may go on with its own work while a new job waits to start. */
  private static final long SCHEDULER_TURN_NANOS = 10_000_000;

  /**
   * How long commands leave running code alone. Most code yields by then, and a cancellation
   * between two resumptions cannot leave state that other jobs share half changed.
   */
  private static final long COMMANDS_WAIT_NANOS = 10_000_000;

  /** While calls come closer together than this, it stays awake: waking costs as much as a call. */
  private static final long BRIEF_REST_NANOS = 150_000;

  private static final boolean HAS_CORE_TO_SPARE = Runtime.getRuntime().availableProcessors() > 1;

  private final EmbeddedOptions options;
  private final HeapPool memory;
  private final Thread thread;
  private final Queue<Consumer<HostedJobs>> commands = new ConcurrentLinkedQueue<>();
  private final Alarm alarm = new Alarm(this::interruptLuau);
  private final Deadlines deadlines = new Deadlines(this::answerFromOutside);
  private final HostedJobs jobs = new HostedJobs(deadlines, this::newSandbox, this::serveDeadlines);
  private final AtomicInteger watchers = new AtomicInteger();
  private volatile @Nullable Vm vm;
  private volatile boolean closing;
  private volatile boolean stopped;
  private long schedulerNanos;
  private long spareTimeEnded = System.nanoTime();
  private int admitted;
  private boolean isInDemand;

  ClientLoop(String name, EmbeddedOptions options, HeapPool memory) {
    this.options = options;
    this.memory = memory;
    long stackBytes =
        Vm.STACK_BYTES * Math.ceilDiv(options.maxCallDepth(), Vm.DEFAULT_MAX_CALL_DEPTH);
    this.thread =
        Thread.ofPlatform().name(name).daemon().stackSize(stackBytes).unstarted(this::run);
  }

  void start() {
    thread.start();
  }

  Deadlines deadlines() {
    return deadlines;
  }

  void post(Consumer<HostedJobs> command) {
    commands.add(command);
    if (stopped) {
      serveAfterStop();
    } else {
      interruptLuau();
      LockSupport.unpark(thread);
    }
  }

  <T> CompletableFuture<T> ask(Function<HostedJobs, T> question) {
    CompletableFuture<T> answer = new CompletableFuture<>();
    post(
        hosted -> {
          try {
            answer.complete(question.apply(hosted));
          } catch (RuntimeException fault) {
            answer.completeExceptionally(fault);
          }
        });
    return answer;
  }

  void countWatchers(int change) {
    watchers.addAndGet(change);
    LockSupport.unpark(thread);
  }

  void close() {
    post(
        hosted -> {
          hosted.close();
          closing = true;
        });
  }

  @Override
  public void serveUrgentWork(long busyNanos) {
    if (busyNanos >= COMMANDS_WAIT_NANOS) {
      serveCommands();
    } else if (!commands.isEmpty()) {
      alarm.ringBy(System.nanoTime() + COMMANDS_WAIT_NANOS - busyNanos);
    }
    serveDeadlines();
  }

  @Override
  public boolean hasCodeWaiting() {
    return jobs.waitingToStart() > 0;
  }

  @Override
  public boolean hasCallerWaiting() {
    return watchers.get() > 0 || deadlines.first() != null;
  }

  @Override
  public void interruptBy(long time) {
    alarm.ringBy(time);
  }

  private void run() {
    while (!closing) {
      try {
        Scheduler scheduler = jobs.sandbox().scheduler();
        serveCommands();
        serveDeadlines();
        if (!closing && jobs.uses(scheduler) && !work(scheduler)) {
          rest(scheduler);
        }
      } catch (RuntimeException | VirtualMachineError fault) {
        // Its state can no longer be trusted, but the client must go on answering.
        System.getLogger("warden")
            .log(System.Logger.Level.ERROR, "Fault in " + thread.getName(), fault);
        jobs.reset("its client was reset after an internal error");
      }
    }
    stopped = true;
    serveAfterStop();
  }

  /** Does one piece of work, and says whether there was any. */
  private boolean work(Scheduler scheduler) {
    if (admitted > 0 && hasCodeWaiting()) {
      admitted--;
      jobs.startNext();
      return true;
    }
    admitted = 0;
    // What is already deferred or due comes first, so that a call sees the last one's effects.
    long before = System.nanoTime();
    boolean stepped = scheduler.step();
    if (!hasCodeWaiting()) {
      return stepped || !jobs.uses(scheduler) || passTime(scheduler);
    }
    schedulerNanos += System.nanoTime() - before;
    if (!stepped || schedulerNanos > SCHEDULER_TURN_NANOS) {
      admitted = stepped ? jobs.waitingToStart() : 1;
      schedulerNanos = 0;
    }
    return true;
  }

  /**
   * With no thread ready: ends a run, hurries a virtual clock, or serves a job that was set aside.
   */
  private boolean passTime(Scheduler scheduler) {
    if (jobs.endIfNothingPends()) {
      return true;
    }
    long now = System.nanoTime();
    boolean hurry = options.virtualClock() && hasCallerWaiting();
    // Jobs that were set aside do not hold a virtual clock back, but it must not starve them.
    if (hurry && now - spareTimeEnded < SCHEDULER_TURN_NANOS && scheduler.skipToNextFrame()) {
      return true;
    }
    boolean served = scheduler.stepInSpareTime();
    spareTimeEnded = System.nanoTime();
    return served || (hurry && scheduler.skipToNextFrame());
  }

  private void rest(Scheduler scheduler) {
    Wait first = deadlines.first();
    long nanos = scheduler.nanosUntilFrame();
    if (first != null) {
      nanos = Math.min(nanos, first.deadline - System.nanoTime());
    }
    // A command's unpark may have been used up by a lock.
    if (!commands.isEmpty()) {
      return;
    }
    long start = System.nanoTime();
    if (isInDemand) {
      isInDemand = awaitCommandUntil(start + Math.min(nanos, BRIEF_REST_NANOS));
      return;
    }
    if (nanos == Scheduler.NEVER) {
      LockSupport.park();
    } else {
      LockSupport.parkNanos(nanos);
    }
    isInDemand =
        HAS_CORE_TO_SPARE && System.nanoTime() - start < BRIEF_REST_NANOS && !commands.isEmpty();
  }

  @SuppressWarnings("ThreadPriorityCheck") // Spinning would keep the reader from this core.
  private boolean awaitCommandUntil(long time) {
    while (commands.isEmpty() && System.nanoTime() - time < 0) {
      Thread.yield();
    }
    return !commands.isEmpty();
  }

  private void serveDeadlines() {
    for (Wait wait; (wait = deadlines.first()) != null; ) {
      if (System.nanoTime() - wait.deadline < 0) {
        alarm.ringBy(wait.deadline);
        return;
      }
      jobs.expire(wait);
      deadlines.remove(wait);
    }
  }

  private void answerFromOutside(Wait wait) {
    wait.report().complete(jobs.reportTimeout(wait.hosted));
  }

  private synchronized void serveAfterStop() {
    serveCommands();
  }

  private void serveCommands() {
    for (Consumer<HostedJobs> command; (command = commands.poll()) != null; ) {
      command.accept(jobs);
    }
  }

  private void interruptLuau() {
    Vm current = vm;
    if (current != null) {
      current.interrupt();
    }
  }

  private Sandbox newSandbox() {
    Vm fresh = new Vm(new Heap(options.maxMemoryBytes(), memory), options.maxCallDepth());
    vm = fresh;
    SchedulerLimits limits =
        new SchedulerLimits(options.budget(), options.maxBusy(), options.maxThreads());
    return new Sandbox(
        fresh,
        Clock.system(),
        limits,
        this,
        new SandboxOptions(
            options.plain(), options.project(), options.side(), options.immediateSignals()));
  }
}
