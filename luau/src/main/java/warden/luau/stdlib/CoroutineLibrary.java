package warden.luau.stdlib;

import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Builtin;
import warden.luau.runtime.Call;
import warden.luau.runtime.Host;
import warden.luau.runtime.LuaError;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.LuaThread.Outcome;
import warden.luau.runtime.LuaThread.Status;
import warden.luau.runtime.Results;
import warden.luau.runtime.Values;
import warden.luau.runtime.Vm;

/** The {@code coroutine} library. */
final class CoroutineLibrary {
  private static final LuaString SUSPENDED = LuaString.name("suspended");
  private static final LuaString RUNNING = LuaString.name("running");
  private static final LuaString NORMAL = LuaString.name("normal");
  private static final LuaString DEAD = LuaString.name("dead");
  private static final LuaString CANCELLED = LuaString.latin1("the coroutine was cancelled");

  private CoroutineLibrary() {}

  static LuaTable create(Vm vm) {
    LuaTable library = new LuaTable(vm.heap());
    Builtin.define(library, "close", CoroutineLibrary::close);
    Builtin.define(library, "create", CoroutineLibrary::newThread);
    Builtin.define(library, "isyieldable", call -> call.thread().isYieldable());
    Builtin.define(library, "resume", CoroutineLibrary::resume);
    Builtin.define(library, "running", call -> call.thread().isMain() ? null : call.thread());
    Builtin.define(library, "status", CoroutineLibrary::status);
    Builtin.define(library, "wrap", CoroutineLibrary::wrap);
    Builtin.declareAll(library, Builtin.Yields.NEVER);
    Builtin.Body suspend = call -> call.thread().yieldValues(call.from(1));
    library.setField("yield", new Builtin("yield", suspend).declare(Builtin.Yields.ONLY));
    return library;
  }

  private static LuaThread subject(Call call) {
    return call.typed(1, LuaThread.class, "thread");
  }

  private static LuaThread newThread(Call call) {
    LuaThread thread = new LuaThread(call.vm(), call.function(1), call.thread().globals());
    call.vm().host().onCreate(thread, call.thread());
    return thread;
  }

  private static Object status(Call call) {
    LuaThread thread = subject(call);
    boolean held = thread.status() == Status.SUSPENDED && call.vm().host().isHeld(thread);
    return nameOf(held ? Status.NORMAL : thread.status());
  }

  private static LuaString nameOf(Status status) {
    return switch (status) {
      case SUSPENDED -> SUSPENDED;
      case RUNNING -> RUNNING;
      case NORMAL -> NORMAL;
      case DEAD -> DEAD;
    };
  }

  private static Object resume(Call call) {
    LuaThread thread = subject(call);
    String refusal = refusal(call, thread);
    if (refusal != null) {
      return Results.of(false, call.heap().string(refusal));
    }
    return switch (run(call, thread, call.from(2))) {
      case FAILED -> Results.of(false, thread.transferred());
      case CLOSED -> Results.of(false, CANCELLED);
      case PAUSED -> true;
      case YIELDED, RETURNED -> Results.prepend(true, thread.takeTransferred());
    };
  }

  private static Object wrap(Call call) {
    LuaThread thread = newThread(call);
    return new Builtin(null, wrapped -> resumeWrapped(wrapped, thread))
        .declare(Builtin.Yields.NEVER);
  }

  private static @Nullable Object resumeWrapped(Call call, LuaThread thread) {
    String refusal = refusal(call, thread);
    if (refusal != null) {
      throw call.error(refusal);
    }
    return switch (run(call, thread, call.from(1))) {
      case FAILED -> {
        LuaString message = Values.toText(call.heap(), thread.transferred());
        throw message == null ? LuaError.of(thread.transferred()) : call.error(message.toLatin1());
      }
      case CLOSED -> throw call.error(CANCELLED.toLatin1());
      case PAUSED -> Results.NONE;
      case YIELDED, RETURNED -> thread.takeTransferred();
    };
  }

  private static @Nullable String refusal(Call call, LuaThread thread) {
    if (thread.status() != Status.SUSPENDED) {
      return "cannot resume " + nameOf(thread.status()) + " coroutine";
    }
    return thread.fitsOn(call.thread()) ? null : "C stack overflow";
  }

  /** Gives {@link Outcome#PAUSED} if the host holds the thread, and will resume it later. */
  private static Outcome run(Call call, LuaThread thread, @Nullable Object[] arguments) {
    Host host = call.vm().host();
    if (host.isHeld(thread)) {
      host.resumeLater(thread, arguments);
      return Outcome.PAUSED;
    }
    return thread.resume(call.thread(), arguments);
  }

  private static Object close(Call call) {
    LuaThread thread = subject(call);
    if (thread.status() == Status.RUNNING || thread.status() == Status.NORMAL) {
      throw call.error("cannot close " + nameOf(thread.status()) + " coroutine");
    }
    Object results =
        thread.outcome() == Outcome.FAILED ? Results.of(false, thread.transferred()) : true;
    thread.close();
    return results;
  }
}
