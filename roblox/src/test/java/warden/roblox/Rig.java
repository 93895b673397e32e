package warden.roblox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import warden.luau.bytecode.Compiler;
import warden.luau.runtime.Closure;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.Vm;
import warden.roblox.scheduler.Clock;
import warden.roblox.scheduler.Scheduler;
import warden.roblox.scheduler.SchedulerLimits;
import warden.roblox.scheduler.Supervisor;
import warden.roblox.scheduler.TaskGroup;

/** A sandbox on a clock that moves only when all threads wait, with everything written to a log. */
final class Rig implements Supervisor {
  final List<String> log = new ArrayList<>();
  final Sandbox sandbox;
  final Scheduler scheduler;

  Runnable betweenResumptions = () -> {};

  /** Runs at every safe point while it is set. */
  private Runnable atSafePoints;

  int identity = 5;

  /** How often the scheduler has asked for an interrupt. */
  int interruptsAsked;

  Rig() {
    this(SandboxOptions.DEFAULT);
  }

  Rig(SandboxOptions options) {
    this(options, Duration.ofHours(1));
  }

  Rig(SandboxOptions options, Duration budget) {
    Vm vm = new Vm(new Heap(256 << 20), Vm.DEFAULT_MAX_CALL_DEPTH);
    SchedulerLimits limits = new SchedulerLimits(budget, null, 100_000);
    sandbox = new Sandbox(vm, new Clock(() -> 0, () -> 1_700_000_000_000L), limits, this, options);
    scheduler = sandbox.scheduler();
  }

  TaskGroup spawn(String name, String source) {
    TaskGroup group = load(name, source);
    scheduler.spawn(group);
    return group;
  }

  TaskGroup load(String name, String source) {
    Closure main = sandbox.load(Compiler.compile(source.getBytes(UTF_8)), name);
    return scheduler.newGroup(name, main, main.globals(), identity, new Logger());
  }

  void atSafePoints(Runnable action) {
    atSafePoints = action;
    sandbox.vm().interrupt();
  }

  /** Runs until no frame is coming, or the clock would pass {@code seconds}. */
  void runFor(double seconds) {
    long end = scheduler.clock().now() + (long) (seconds * 1e9);
    while (true) {
      betweenResumptions.run();
      if (!scheduler.step() && !scheduler.stepInSpareTime()) {
        if (scheduler.nanosUntilFrame() > end - scheduler.clock().now()) {
          return;
        }
        scheduler.skipToNextFrame();
      }
    }
  }

  @Override
  public void serveUrgentWork(long busyNanos) {
    if (atSafePoints != null) {
      sandbox.vm().interrupt();
      atSafePoints.run();
    }
  }

  @Override
  public boolean hasCodeWaiting() {
    return false;
  }

  @Override
  public boolean hasCallerWaiting() {
    return false;
  }

  @Override
  public void interruptBy(long time) {
    interruptsAsked++;
  }

  private final class Logger implements TaskGroup.Listener {
    @Override
    public void onPrint(LuaString line) {
      log.add(line.toString());
    }

    @Override
    public void onWarning(LuaString line) {
      log.add("warning: " + line);
    }

    @Override
    public void onChildError(Object error, LuaThread thread) {
      log.add("error: " + error);
    }

    @Override
    public void onMainEnding(LuaThread main) {
      if (main.outcome() == LuaThread.Outcome.FAILED) {
        log.add("main failed: " + main.transferred());
      }
    }

    @Override
    public void onEviction(TaskGroup.Limit limit, LuaThread where) {
      log.add("evicted: " + limit);
    }
  }
}
