package warden.roblox.instances;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Call;
import warden.luau.runtime.Heap;
import warden.luau.runtime.LuaError;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.Vm;
import warden.roblox.reflection.ApiClass;
import warden.roblox.reflection.ApiTable;
import warden.roblox.scheduler.Scheduler;
import warden.roblox.scheduler.Tasks;

/** The instances of one VM, and how their classes behave. */
public final class World {
  /** With its entries among its parent's children. */
  private static final int INSTANCE_BYTES = 200;

  private static final String NOT_EMULATED =
      " is not emulated on an embedded client; run this in Studio";

  final Tags tags = new Tags();

  private final Vm vm;
  private final Scheduler scheduler;
  private final Map<String, List<Consumer<Emulation>>> definitions = new HashMap<>();
  private final Map<ApiClass, Emulation> emulations = new HashMap<>();
  private final Map<ApiClass, ClassView> views = new HashMap<>();
  private final Map<String, Instance> services = new HashMap<>();
  private final StandIns standIns = new StandIns(this);
  private @Nullable Instance game;

  public World(Vm vm, Scheduler scheduler) {
    this.vm = vm;
    this.scheduler = scheduler;
    emulate("Object", CoreMembers::ofObject);
    emulate("Instance", CoreMembers::ofInstance);
    emulate("Instance", TreeMembers::define);
    emulate("Instance", Attributes::define);
    emulate("Instance", tags::define);
  }

  public Vm vm() {
    return vm;
  }

  public Heap heap() {
    return vm.heap();
  }

  public Scheduler scheduler() {
    return scheduler;
  }

  public Tasks tasks() {
    return scheduler.tasks();
  }

  public Tags tags() {
    return tags;
  }

  public StandIns standIns() {
    return standIns;
  }

  /** Adds behaviour to a class and its subclasses. It runs when the first of them is made. */
  public void emulate(String className, Consumer<Emulation> definition) {
    definitions.computeIfAbsent(className, _ -> new ArrayList<>()).add(definition);
  }

  /** A new instance of a class that is known to exist, whether or not scripts may make one. */
  public Instance create(String className) {
    return create(Objects.requireNonNull(ApiTable.findClass(className), className));
  }

  public Instance create(ApiClass type) {
    Instance instance = allocate(type);
    instance.view.initialize(instance);
    return instance;
  }

  public Instance game() {
    Instance root = game;
    if (root == null) {
      root = allocate(Objects.requireNonNull(ApiTable.findClass("DataModel")));
      game = root;
      root.rename(LuaString.name("Game"));
      root.lockParent();
      root.isLookout = true;
      root.view.initialize(root);
    }
    return root;
  }

  /** The one instance of a service class that is known to exist, made at its first use. */
  public Instance service(String className) {
    Instance root = game();
    Instance service = services.get(className);
    if (service == null) {
      service = allocate(Objects.requireNonNull(ApiTable.findClass(className), className));
      services.put(className, service);
      service.setParent(root);
      service.lockParent();
      service.view.initialize(service);
    }
    return service;
  }

  /** A service, if anything has asked for it yet. */
  public @Nullable Instance findService(String className) {
    return services.get(className);
  }

  /** An error at the position of the script that is using an instance. */
  public LuaError error(String message) {
    LuaThread running = vm.running();
    return running != null && running.frameAt(0) instanceof Call call
        ? call.error(message)
        : LuaError.runtime(message);
  }

  /** The error for something real that needs an engine which is not here. */
  public LuaError notEmulated(String what) {
    return error(what + NOT_EMULATED);
  }

  /** Like {@link #notEmulated(String)}, naming the function with which a test can supply it. */
  LuaError notEmulated(String what, String standIn) {
    return error(what + NOT_EMULATED + ", or supply it with " + standIn);
  }

  boolean isGame(Instance instance) {
    return instance.equals(game);
  }

  Instance allocate(ApiClass type) {
    return heap().track(new Instance(viewOf(type)), INSTANCE_BYTES);
  }

  ClassView viewOf(ApiClass type) {
    ClassView view = views.get(type);
    if (view == null) {
      List<Emulation> chain = new ArrayList<>();
      for (ApiClass level = type; level != null; level = level.superclass()) {
        chain.add(emulationOf(level));
      }
      view = new ClassView(this, type, chain);
      views.put(type, view);
    }
    return view;
  }

  private Emulation emulationOf(ApiClass type) {
    Emulation emulation = emulations.get(type);
    if (emulation == null) {
      emulation = new Emulation(this);
      emulations.put(type, emulation);
      for (Consumer<Emulation> definition : definitions.getOrDefault(type.name(), List.of())) {
        definition.accept(emulation);
      }
    }
    return emulation;
  }
}
