package warden.roblox.scheduler;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.LuaThread;

/**
 * Takes what scripts print, and the errors that no script receives, to the group that they are of.
 */
public final class Console {
  public enum Level {
    PRINT,
    INFO,
    WARNING,
    ERROR
  }

  /** Sees every group's output, as {@code LogService} does. */
  public interface Observer {
    default void onMessage(Level level, LuaString text, @Nullable LuaTable context) {}

    /** A thread has died of an error that no script received. No Luau code may run here. */
    default void onFailure(LuaString message, LuaThread failed) {}
  }

  private static final LuaString NO_MESSAGE =
      LuaString.latin1("Error occurred, no output from Lua.");

  private final List<Observer> observers = new ArrayList<>();

  Console() {}

  public void addObserver(Observer observer) {
    observers.add(observer);
  }

  /** An error's value as Roblox reports it. */
  public static LuaString messageOf(@Nullable Object error) {
    return error instanceof LuaString message ? message : NO_MESSAGE;
  }

  public void print(LuaThread running, LuaString line) {
    write(running, Level.PRINT, line, null);
  }

  public void warn(LuaThread running, LuaString line) {
    write(running, Level.WARNING, line, null);
  }

  /** Reports an error that stops no thread. */
  public void error(LuaThread running, LuaString message) {
    write(running, Level.ERROR, message, null);
  }

  /** {@code context} is the data of a structured message, which only observers see. */
  public void write(LuaThread running, Level level, LuaString line, @Nullable LuaTable context) {
    TaskGroup.Listener listener = Tasks.groupOf(running).listener;
    switch (level) {
      case PRINT, INFO -> listener.onPrint(line);
      case WARNING -> listener.onWarning(line);
      case ERROR -> listener.onChildError(line, null);
    }
    for (Observer observer : observers) {
      observer.onMessage(level, line, context);
    }
  }

  void error(TaskGroup group, @Nullable Object error, @Nullable LuaThread failed) {
    group.listener.onChildError(error, failed);
    for (Observer observer : observers) {
      observer.onMessage(Level.ERROR, messageOf(error), null);
      if (failed != null) {
        observer.onFailure(messageOf(error), failed);
      }
    }
  }
}
