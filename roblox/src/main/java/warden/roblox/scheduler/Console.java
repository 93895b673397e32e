package warden.roblox.scheduler;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaThread;

/**
 * Takes what scripts print, and the errors that no script receives, to the group that they are of.
 */
public final class Console {
  public enum Level {
    PRINT,
    WARNING,
    ERROR
  }

  /** Sees every group's output, as {@code LogService} does. */
  public interface Observer {
    void onMessage(Level level, LuaString text);
  }

  private final List<Observer> observers = new ArrayList<>();

  Console() {}

  public void addObserver(Observer observer) {
    observers.add(observer);
  }

  public void print(LuaThread running, LuaString line) {
    Tasks.groupOf(running).listener.onPrint(line);
    tell(Level.PRINT, line);
  }

  public void warn(LuaThread running, LuaString line) {
    Tasks.groupOf(running).listener.onWarning(line);
    tell(Level.WARNING, line);
  }

  /** Reports an error that stops no thread. */
  public void error(LuaThread running, LuaString message) {
    error(Tasks.groupOf(running), message, null);
  }

  void error(TaskGroup group, @Nullable Object error, @Nullable LuaThread failed) {
    group.listener.onChildError(error, failed);
    if (error instanceof LuaString message) {
      tell(Level.ERROR, message);
    }
  }

  private void tell(Level level, LuaString text) {
    for (Observer observer : observers) {
      observer.onMessage(level, text);
    }
  }
}
