package warden.roblox.services;

import java.util.function.Consumer;
import warden.luau.runtime.LuaFunction;
import warden.luau.runtime.LuaThread;
import warden.roblox.instances.World;
import warden.roblox.scheduler.TaskGroup;
import warden.roblox.scheduler.Tasks;

/** A function that a service keeps to call later. It ends with its job, as a connection does. */
final class BoundFunction implements TaskGroup.Connection {
  private static final int BYTES = 250;

  final LuaFunction function;
  final Tasks.Owner owner;

  private final Tasks tasks;
  private final Consumer<BoundFunction> onUnbind;
  private boolean bound = true;

  BoundFunction(
      World world, LuaThread binder, LuaFunction function, Consumer<BoundFunction> onUnbind) {
    this.tasks = world.tasks();
    this.function = function;
    this.owner = tasks.ownerOf(binder);
    this.onUnbind = onUnbind;
    world.heap().track(this, BYTES);
    tasks.addConnection(owner.group(), this);
  }

  boolean isBound() {
    return bound;
  }

  @Override
  public void disconnect() {
    if (bound) {
      bound = false;
      onUnbind.accept(this);
      tasks.removeConnection(owner.group(), this);
    }
  }
}
