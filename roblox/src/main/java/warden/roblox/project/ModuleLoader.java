package warden.roblox.project;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.Results;
import warden.roblox.scheduler.Scheduler;
import warden.roblox.scheduler.TaskGroup;
import warden.roblox.scheduler.Tasks;
import warden.roblox.scheduler.Waiting;
import warden.roblox.scheduler.Wakeup;

/**
 * Runs each module once. It runs on the thread that first requires it, so that tracebacks, waits
 * and cancellation pass through {@code require}; other threads that want it wait for that one.
 */
final class ModuleLoader {
  private final Scheduler scheduler;
  private final Tasks tasks;
  private final Map<LuauModule, List<Wakeup>> waiters = new HashMap<>();

  /** For each thread inside {@code require}, the modules that it is loading or waiting for. */
  private final Map<Integer, List<LuauModule>> chains = new HashMap<>();

  private long lastGroup;

  ModuleLoader(Scheduler scheduler) {
    this.scheduler = scheduler;
    this.tasks = scheduler.tasks();
  }

  /** The module's value. {@code body} runs it, and gives its {@link Results}. */
  @Nullable Object require(Call call, LuauModule module, Supplier<@Nullable Object> body) {
    if (module.loaded) {
      return module.value;
    }
    LuaThread thread = call.thread();
    // By id, so that a loading thread which nothing can wake is still collected.
    int id = thread.id();
    refuseCycle(call, module);
    List<LuauModule> chain = chains.computeIfAbsent(id, _ -> new ArrayList<>());
    chain.add(module);
    boolean outermost = chain.size() == 1;
    Runnable outer = outermost ? abandonAtDeath(thread) : null;
    try {
      while (module.loader != null) {
        await(thread, module);
        refuseCycle(call, module);
      }
      return module.loaded ? module.value : load(call, module, body);
    } finally {
      chain.removeLast();
      // A bare thread unwinds after its death, which has abandoned its loads already.
      if (outermost && chains.remove(id) != null) {
        tasks.onDeath(thread, outer);
      }
    }
  }

  private @Nullable Object load(Call call, LuauModule module, Supplier<@Nullable Object> body) {
    LuaThread thread = call.thread();
    TaskGroup group =
        scheduler.newResidentGroup(
            "module " + module.name + " #" + ++lastGroup,
            new ModuleOutput(Tasks.groupOf(thread).listener(), module.name));
    module.group = group;
    module.loader = thread;
    TaskGroup outer = tasks.lend(thread, group);
    try {
      @Nullable Object[] values = Results.toArray(body.get());
      if (values.length != 1) {
        throw new ProjectError("Module code did not return exactly one value (" + module.name + ")")
            .raisedBy(call);
      }
      module.value = values[0];
      module.loaded = true;
      return values[0];
    } finally {
      tasks.lend(thread, outer);
      if (thread.equals(module.loader)) {
        release(module);
      }
    }
  }

  /** A load is over. One that failed leaves nothing behind, and the next require tries again. */
  private void release(LuauModule module) {
    module.loader = null;
    if (!module.loaded && module.group != null) {
      scheduler.cancel(module.group);
    }
    List<Wakeup> waiting = waiters.remove(module);
    if (waiting != null) {
      waiting.forEach(wakeup -> tasks.events().wakeLater(wakeup, Results.NONE));
    }
  }

  /** Adds to what runs when a thread dies, and gives what ran before. */
  private @Nullable Runnable abandonAtDeath(LuaThread thread) {
    int id = thread.id();
    Runnable outer = tasks.onDeath(thread, null);
    tasks.onDeath(
        thread,
        () -> {
          abandon(id);
          if (outer != null) {
            outer.run();
          }
        });
    return outer;
  }

  private void abandon(int threadId) {
    for (LuauModule module :
        Objects.requireNonNullElse(chains.remove(threadId), List.<LuauModule>of())) {
      if (module.loader != null && module.loader.id() == threadId) {
        release(module);
      }
    }
  }

  private void await(LuaThread thread, LuauModule module) {
    Wakeup wakeup = tasks.events().expect(thread, new Loading(module));
    waiters.computeIfAbsent(module, _ -> new ArrayList<>()).add(wakeup);
    thread.yieldValues(Results.NONE);
    tasks.events().withdraw(wakeup);
  }

  /** Follows who waits for whom from {@code wanted}, and fails if that leads to the caller. */
  private void refuseCycle(Call call, LuauModule wanted) {
    List<String> cycle = new ArrayList<>();
    LuauModule at = wanted;
    while (at.loader != null) {
      LuaThread loader = at.loader;
      List<LuauModule> chain = Objects.requireNonNull(chains.get(loader.id()));
      LuauModule last = chain.getLast();
      boolean waits = !loader.equals(last.loader);
      chain
          .subList(chain.indexOf(at), chain.size() - (waits ? 1 : 0))
          .forEach(module -> cycle.add(module.name));
      if (loader.equals(call.thread())) {
        cycle.add(wanted.name);
        throw new ProjectError(
                "Requested module was required recursively: " + String.join(" -> ", cycle))
            .raisedBy(call);
      }
      if (!waits) {
        return;
      }
      at = last;
    }
  }

  private record Loading(LuauModule module) implements Wakeup.Source {
    @Override
    public Waiting describe() {
      return new Waiting(
          Waiting.Reason.YIELD,
          LuaString.utf8("another thread is still loading " + module.name).toLatin1());
    }

    @Override
    public void forget(Wakeup wakeup) {}
  }
}
