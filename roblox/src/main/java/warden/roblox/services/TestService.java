package warden.roblox.services;

import java.util.Objects;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaStringBuilder;
import warden.luau.runtime.Results;
import warden.luau.runtime.Values;
import warden.roblox.instances.Emulation;
import warden.roblox.instances.Instance;
import warden.roblox.scheduler.Console;

/** The messages and counts of {@code TestService}, through which test frameworks report. */
final class TestService {
  private static final String PREFIX = "TestService: ";

  private TestService() {}

  static void define(Emulation service) {
    service
        .defaultValue("TestCount", 0.0)
        .defaultValue("WarnCount", 0.0)
        .defaultValue("ErrorCount", 0.0)
        .method("Message", (tests, call) -> say(tests, call, Console.Level.INFO, PREFIX, 2))
        .method("Error Fail", (tests, call) -> say(tests, call, Console.Level.ERROR, PREFIX, 2))
        .method(
            "Checkpoint",
            (tests, call) -> say(tests, call, Console.Level.INFO, "Test checkpoint: ", 2))
        .method(
            "Done",
            (tests, call) ->
                write(tests, call, Console.Level.INFO, LuaString.latin1("Testing Done")))
        .method(
            "Check",
            (tests, call) -> check(tests, call, "Check", Console.Level.ERROR, "Check failed: "))
        .method(
            "Require",
            (tests, call) ->
                check(tests, call, "Require", Console.Level.ERROR, "Require failed. Test ended: "))
        .method(
            "Warn",
            (tests, call) -> check(tests, call, "Warning", Console.Level.WARNING, "Warning: "));
  }

  private static Object check(
      Instance tests, Call call, String kind, Console.Level ifFailed, String failure) {
    count(tests, "TestCount");
    return Values.isTruthy(call.any(2))
        ? say(tests, call, Console.Level.INFO, kind + " passed: ", 3)
        : say(tests, call, ifFailed, failure, 3);
  }

  private static Object say(Instance tests, Call call, Console.Level level, String prefix, int n) {
    LuaString line =
        new LuaStringBuilder(call.heap()).append(prefix).append(call.string(n)).build();
    return write(tests, call, level, line);
  }

  private static Object write(Instance tests, Call call, Console.Level level, LuaString line) {
    tests.world().tasks().console().write(call.thread(), level, line, null);
    if (level != Console.Level.INFO) {
      count(tests, level == Console.Level.ERROR ? "ErrorCount" : "WarnCount");
    }
    return Results.NONE;
  }

  private static void count(Instance tests, String property) {
    tests.store(property, (Double) Objects.requireNonNull(tests.stored(property)) + 1);
  }
}
