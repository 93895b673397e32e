package warden.roblox.services;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import warden.luau.runtime.LuaFunction;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.Results;
import warden.roblox.instances.Instance;
import warden.roblox.instances.World;
import warden.roblox.scheduler.FrameEvent;

/** The functions given to {@code BindToRenderStep}, which run lowest priority first. */
final class RenderSteps implements FrameEvent {
  private final World world;
  private final Map<BoundFunction, Integer> priorities = new LinkedHashMap<>();
  private final Map<LuaString, Set<BoundFunction>> byName = new HashMap<>();

  private RenderSteps(Instance service) {
    this.world = service.world();
  }

  static RenderSteps of(Instance runService) {
    return runService.state(RenderSteps.class, RenderSteps::new);
  }

  void bind(LuaThread binder, LuaString name, int priority, LuaFunction function) {
    BoundFunction step = new BoundFunction(world, binder, function, ended -> forget(name, ended));
    priorities.put(step, priority);
    byName.computeIfAbsent(name, _ -> new HashSet<>(2)).add(step);
  }

  void unbind(LuaString name) {
    List.copyOf(byName.getOrDefault(name, Set.of())).forEach(BoundFunction::disconnect);
  }

  @Override
  public boolean hasListeners() {
    return !priorities.isEmpty();
  }

  @Override
  public void fire(double secondsSinceLastFrame) {
    List<BoundFunction> steps =
        priorities.entrySet().stream()
            .sorted(Map.Entry.comparingByValue())
            .map(Map.Entry::getKey)
            .toList();
    for (BoundFunction step : steps) {
      // A job that is set aside misses frames, as it does for signals.
      if (step.isBound() && !step.owner.group().isSetAside()) {
        world
            .tasks()
            .events()
            .handle(
                step.function, step.owner, this, Results.of(secondsSinceLastFrame), step::isBound);
      }
    }
  }

  private void forget(LuaString name, BoundFunction step) {
    priorities.remove(step);
    Set<BoundFunction> namesakes = Objects.requireNonNull(byName.get(name));
    namesakes.remove(step);
    if (namesakes.isEmpty()) {
      byName.remove(name);
    }
  }
}
