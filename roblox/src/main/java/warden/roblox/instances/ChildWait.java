package warden.roblox.instances;

import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.Results;
import warden.roblox.datatypes.Literals;
import warden.roblox.scheduler.Events;
import warden.roblox.scheduler.Waiting;
import warden.roblox.scheduler.Wakeup;

/** One thread in {@code WaitForChild}. */
final class ChildWait implements Wakeup.Source {
  private static final double SECONDS_BEFORE_WARNING = 5;

  private final Instance parent;
  private final LuaString name;
  private final Wakeup wakeup;

  private ChildWait(LuaThread thread, Instance parent, LuaString name) {
    this.parent = parent;
    this.name = name;
    this.wakeup = parent.world().tasks().events().expect(thread, this);
  }

  static @Nullable Object waitForChild(Instance parent, Call call) {
    LuaString name = TreeMembers.name(call);
    Instance child = parent.findChild(name);
    if (child != null) {
      return child;
    }
    if (call.get(3) != null) {
      double timeout = call.number(3);
      if (!(timeout > 0)) {
        throw call.error("Timeout must be greater than 0");
      }
      return await(call.thread(), parent, name, timeout);
    }
    child = await(call.thread(), parent, name, SECONDS_BEFORE_WARNING);
    if (child == null) {
      String warning = "Infinite yield possible on '" + describe(parent, name) + "'";
      parent.world().tasks().console().warn(call.thread(), call.heap().string(warning));
    }
    while (child == null) {
      child = await(call.thread(), parent, name, Double.POSITIVE_INFINITY);
    }
    return child;
  }

  void found(Instance child) {
    parent.world().tasks().events().wake(wakeup, this, Results.of(child));
  }

  @Override
  public Waiting describe() {
    return new Waiting(Waiting.Reason.CHILD, describe(parent, name));
  }

  @Override
  public void forget(Wakeup spent) {
    Children.of(parent).removeWait(name, this);
  }

  private static @Nullable Instance await(
      LuaThread thread, Instance parent, LuaString name, double seconds) {
    ChildWait wait = new ChildWait(thread, parent, name);
    Children.of(parent).addWait(name, wait);
    Events events = parent.world().tasks().events();
    events.setTimeout(wait.wakeup, seconds);
    Object woken = Results.first(thread.yieldValues(Results.NONE));
    events.withdraw(wait.wakeup);
    return woken instanceof Instance child ? child : parent.findChild(name);
  }

  private static String describe(Instance parent, LuaString name) {
    return parent.escapedName() + ":WaitForChild(" + Literals.quoted(name) + ")";
  }
}
