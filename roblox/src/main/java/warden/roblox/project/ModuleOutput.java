package warden.roblox.project;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaThread;
import warden.roblox.scheduler.TaskGroup;

/** Passes the output of a module's own threads to the job that loaded it. */
record ModuleOutput(TaskGroup.Listener loader, String module) implements TaskGroup.Listener {
  @Override
  public void onPrint(LuaString line) {
    loader.onPrint(line);
  }

  @Override
  public void onWarning(LuaString line) {
    loader.onWarning(line);
  }

  @Override
  public void onChildError(@Nullable Object error, @Nullable LuaThread thread) {
    loader.onChildError(error, thread);
  }

  @Override
  public void onMainEnding(LuaThread main) {}

  @Override
  public void onEviction(TaskGroup.Limit limit, @Nullable LuaThread where) {
    String what = limit.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    loader.onChildError(
        LuaString.utf8("the threads of " + module + " were stopped at the limit on " + what), null);
  }
}
