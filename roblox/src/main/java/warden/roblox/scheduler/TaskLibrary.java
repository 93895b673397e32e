package warden.roblox.scheduler;

import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Builtin;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaFunction;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.Results;
import warden.luau.stdlib.StandardLibrary;

/** The {@code task} library, and the globals for time, waiting and identity. */
public final class TaskLibrary {
  private static final LuaString IDENTITY_PREFIX = LuaString.latin1("Current identity is");

  private final Tasks tasks;

  private TaskLibrary(Tasks tasks) {
    this.tasks = tasks;
  }

  public static void install(Scheduler scheduler, LuaTable globals) {
    Tasks tasks = scheduler.tasks;
    Clock clock = scheduler.clock;
    TaskLibrary library = new TaskLibrary(tasks);
    LuaTable task = new LuaTable(scheduler.vm.heap());
    Builtin.define(task, "spawn", library::spawn);
    Builtin.define(task, "defer", library::defer);
    Builtin.define(task, "delay", library::delay);
    Builtin.define(task, "wait", library::sleep);
    Builtin.define(task, "cancel", library::cancel);
    Builtin.define(task, "synchronize", TaskLibrary::needsActor);
    Builtin.define(task, "desynchronize", TaskLibrary::needsActor);
    globals.setField("task", task);
    Builtin.define(globals, "wait", library::legacyWait);
    Builtin.define(globals, "spawn", call -> library.legacyDelay(call, 0, 1));
    Builtin.define(globals, "delay", call -> library.legacyDelay(call, call.number(1, 0), 2));
    Builtin.define(globals, "tick", call -> clock.unixSeconds());
    Builtin.define(globals, "time", call -> clock.monotonicSeconds());
    Builtin.define(globals, "elapsedTime", call -> clock.monotonicSeconds());
    Builtin.define(globals, "warn", library::warn);
    Builtin.define(globals, "getthreadidentity", call -> (double) tasks.identityOf(call.thread()));
    Builtin.define(globals, "printidentity", library::printIdentity);
  }

  private Object spawn(Call call) {
    LuaThread thread = subject(call, 1);
    tasks.spawn(call.thread(), thread, call.from(2));
    return thread;
  }

  private Object defer(Call call) {
    LuaThread thread = subject(call, 1);
    tasks.defer(call.thread(), thread, call.from(2));
    return thread;
  }

  private Object delay(Call call) {
    double seconds = call.number(1, 0);
    LuaThread thread = subject(call, 2);
    tasks.delay(call.thread(), thread, seconds, call.from(3));
    return thread;
  }

  private @Nullable Object sleep(Call call) {
    tasks.wakeAfter(call.thread(), call.number(1, 0));
    return call.thread().hibernate();
  }

  private Object cancel(Call call) {
    tasks.cancel(call.typed(1, LuaThread.class, "thread"));
    return Results.NONE;
  }

  private static Object needsActor(Call call) {
    throw call.error(
        "task."
            + call.function().name()
            + "() should only be called from a script that is a descendant of an Actor");
  }

  private @Nullable Object legacyWait(Call call) {
    call.thread().checkYieldable();
    tasks.delayLegacy(call.thread(), call.number(1, 0));
    return call.thread().hibernate();
  }

  private Object legacyDelay(Call call, double seconds, int callback) {
    LuaFunction body = call.function(callback);
    tasks.delayLegacy(tasks.newThread(body, tasks.ownerOf(call.thread())), seconds);
    return Results.NONE;
  }

  private Object warn(Call call) {
    LuaString line = StandardLibrary.printed(call, ' ');
    tasks.console().warn(call.thread(), line);
    return Results.NONE;
  }

  private Object printIdentity(Call call) {
    String line =
        call.string(1, IDENTITY_PREFIX).toLatin1() + " " + tasks.identityOf(call.thread());
    tasks.console().print(call.thread(), call.heap().string(line));
    return Results.NONE;
  }

  private LuaThread subject(Call call, int n) {
    if (call.get(n) instanceof LuaFunction body) {
      return tasks.newThread(body, tasks.ownerOf(call.thread()));
    }
    return call.typed(n, LuaThread.class, "function or thread");
  }
}
