package warden.server.clients.live.studio;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.xml.sax.InputSource;
import warden.luau.bytecode.Compiler;
import warden.luau.runtime.Builtin;
import warden.luau.runtime.Call;
import warden.luau.runtime.Closure;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.Results;
import warden.luau.runtime.Vm;
import warden.roblox.Sandbox;
import warden.roblox.SandboxOptions;
import warden.roblox.instances.Instance;
import warden.roblox.instances.World;
import warden.roblox.scheduler.Clock;
import warden.roblox.scheduler.Scheduler;
import warden.roblox.scheduler.SchedulerLimits;
import warden.roblox.scheduler.Supervisor;
import warden.roblox.scheduler.TaskGroup;
import warden.roblox.services.Side;

/**
 * One DataModel of Studio with a plugin file in it: our sandbox, and doubles of what only Studio
 * has, written from Roblox's documentation. As in Studio, nothing interrupts running code.
 */
final class HeadlessStudio implements AutoCloseable {
  private static final int PLUGIN_IDENTITY = 5;

  /** A playtest's DataModels have no {@code loadstring}. */
  enum Mode {
    EDIT,
    PLAY_SERVER,
    PLAY_CLIENT
  }

  final Mode mode;
  final PluginDouble plugin = new PluginDouble(this);
  final WebStreamDouble sockets = new WebStreamDouble(this);
  final ChangeHistoryDouble history = new ChangeHistoryDouble();
  final PluginConnectionDouble connections = new PluginConnectionDouble(this);

  /** What Studio's Output window would show. */
  final List<String> output = new CopyOnWriteArrayList<>();

  private final BlockingQueue<Runnable> errands = new LinkedBlockingQueue<>();
  private final Vm vm = new Vm(new Heap(1L << 30), Vm.DEFAULT_MAX_CALL_DEPTH);
  private final Sandbox sandbox;
  private volatile boolean closed;
  private World world;

  HeadlessStudio(Path pluginFile, Mode mode) {
    this.mode = mode;
    Side side = mode == Mode.PLAY_CLIENT ? Side.CLIENT : Side.SERVER;
    sandbox =
        new Sandbox(
            vm,
            Clock.system(),
            new SchedulerLimits(Duration.ofDays(1), null, 1_000_000),
            new Unsupervised(),
            new SandboxOptions(false, null, side, null));
    String source = sourceIn(pluginFile);
    Thread.ofPlatform().name("studio").daemon().stackSize(Vm.STACK_BYTES).start(this::loop);
    await(() -> start(source));
    assertEquals(List.of(), output, "what the plugin wrote as it started");
  }

  World world() {
    return world;
  }

  /** Does something on the DataModel's thread, between two resumptions. */
  void post(Runnable errand) {
    errands.add(errand);
  }

  /** As {@link #post}, but also waits for the handlers that the errand has fired. */
  void await(Runnable errand) {
    ask(
        () -> {
          errand.run();
          while (sandbox.scheduler().step()) {}
          return null;
        });
  }

  <T> T ask(Supplier<T> question) {
    return CompletableFuture.supplyAsync(question, this::post)
        .orTimeout(60, TimeUnit.SECONDS)
        .join();
  }

  /** Ends the DataModel with no warning to the plugin. */
  @Override
  public void close() {
    closed = true;
    vm.interrupt();
    post(() -> {});
    sockets.cutAll();
    connections.disconnectAll();
  }

  private static String sourceIn(Path pluginFile) {
    try {
      return XPathFactory.newInstance()
          .newXPath()
          .evaluate(
              "/roblox/Item[@class='Script']/Properties/ProtectedString[@name='Source']",
              new InputSource(pluginFile.toUri().toString()));
    } catch (XPathExpressionException unreadable) {
      throw new AssertionError(unreadable);
    }
  }

  private void start(String source) {
    // Not through `game`, whose first services would be made without the doubles.
    byte[] reachWorld = "install(Instance.new('Folder'))".getBytes(UTF_8);
    Closure setUp = sandbox.load(Compiler.compile(reachWorld), "set-up");
    Builtin.define(setUp.globals(), "install", this::installDoubles);
    run(setUp, "set-up");

    Closure main = sandbox.load(Compiler.compile(source.getBytes(UTF_8)), "user_plugin.rbxmx");
    main.globals().setField("plugin", plugin.create());
    if (mode != Mode.EDIT) {
      Builtin.define(
          main.globals(),
          "loadstring",
          call -> {
            throw call.error("loadstring() is not available");
          });
    }
    run(main, "plugin");
  }

  private Object installDoubles(Call call) {
    world = Instance.argument(call, 1, "Folder").world();
    world.emulate(
        "RunService",
        service ->
            service
                .method("IsEdit", (_, _) -> mode == Mode.EDIT)
                .method("IsRunning", (_, _) -> mode != Mode.EDIT));
    ScriptEditorDouble.install(world);
    sockets.install(world);
    history.install(world);
    connections.install(world);
    return Results.NONE;
  }

  private void run(Closure main, String name) {
    Scheduler scheduler = sandbox.scheduler();
    scheduler.spawn(
        scheduler.newGroup(name, main, main.globals(), PLUGIN_IDENTITY, new OutputWindow()));
  }

  private void loop() {
    Scheduler scheduler = sandbox.scheduler();
    try {
      while (!closed) {
        Runnable errand =
            errands.poll(scheduler.step() ? 0 : scheduler.nanosUntilFrame(), TimeUnit.NANOSECONDS);
        if (errand != null) {
          errand.run();
        }
      }
    } catch (InterruptedException | Closed _) {
      // The test is over.
    }
  }

  private static final class Closed extends Error {}

  private final class Unsupervised implements Supervisor {
    @Override
    public void serveUrgentWork(long busyNanos) {
      if (closed) {
        throw new Closed();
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
    public void interruptBy(long time) {}
  }

  private final class OutputWindow implements TaskGroup.Listener {
    @Override
    public void onPrint(LuaString line) {
      output.add(line.toString());
    }

    @Override
    public void onWarning(LuaString line) {
      output.add("warning: " + line);
    }

    @Override
    public void onChildError(Object error, LuaThread thread) {
      output.add("error: " + error);
    }

    @Override
    public void onMainEnding(LuaThread main) {
      if (main.outcome() == LuaThread.Outcome.FAILED) {
        output.add("error: " + main.transferred());
      }
    }

    @Override
    public void onEviction(TaskGroup.Limit limit, LuaThread where) {
      output.add("error: past the limit of " + limit);
    }
  }
}
