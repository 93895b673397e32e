package warden.luau.stdlib;

import warden.luau.bytecode.Chunk;
import warden.luau.bytecode.Compiler;
import warden.luau.runtime.Builtin;
import warden.luau.runtime.Call;
import warden.luau.runtime.Closure;
import warden.luau.runtime.Frame;
import warden.luau.runtime.LuaFunction;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.Prototype;
import warden.luau.runtime.Results;
import warden.luau.syntax.SyntaxError;

/** {@code loadstring}, {@code getfenv} and {@code setfenv}: which globals code runs with. */
final class EnvironmentLibrary {
  /** The reference's buffer for a chunk's name. */
  private static final int NAME_BUFFER = 256;

  private static final int LONGEST_QUOTED_SOURCE = NAME_BUFFER - "[string \"...\"]".length() - 1;

  /** Where the reference cuts the message of a syntax error. */
  private static final int LONGEST_MESSAGE = 511;

  private EnvironmentLibrary() {}

  static void install(LuaTable globals, Prototype.Tier tier) {
    Builtin.define(globals, "loadstring", call -> loadString(call, tier));
    Builtin.define(globals, "getfenv", EnvironmentLibrary::getEnvironment);
    Builtin.define(globals, "setfenv", EnvironmentLibrary::setEnvironment);
  }

  private static Object loadString(Call call, Prototype.Tier tier) {
    LuaString source = call.string(1);
    String name = displayName(call.string(2, source).toLatin1());
    LuaThread thread = call.thread();
    call.heap().reserve((long) source.length() * Compiler.BYTES_PER_SOURCE_BYTE);
    try {
      Chunk chunk = Compiler.compile(source.bytes(), thread::safePoint);
      return Prototype.load(chunk, name, thread.globals(), tier, call.heap());
    } catch (SyntaxError error) {
      String message = name + ":" + error.line(source.bytes()) + ": " + error.reason();
      return Results.of(
          null,
          call.heap().string(message.substring(0, Math.min(message.length(), LONGEST_MESSAGE))));
    }
  }

  /** {@code =name} and {@code @file} stand for themselves; anything else is quoted as source. */
  private static String displayName(String given) {
    String name = given.indexOf('\0') < 0 ? given : given.substring(0, given.indexOf('\0'));
    if (name.startsWith("=")) {
      return name.substring(1, Math.min(name.length(), NAME_BUFFER));
    }
    if (name.startsWith("@")) {
      return name.length() <= NAME_BUFFER
          ? name.substring(1)
          : "..." + name.substring(name.length() - (NAME_BUFFER - 4));
    }
    int end = 0;
    while (end < Math.min(name.length(), LONGEST_QUOTED_SOURCE)
        && name.charAt(end) != '\n'
        && name.charAt(end) != '\r') {
      end++;
    }
    return "[string \"" + name.substring(0, end) + (end < name.length() ? "..." : "") + "\"]";
  }

  private static Object getEnvironment(Call call) {
    LuaFunction function = call.get(1) == null ? functionAt(call, 1) : subject(call);
    return function instanceof Closure closure ? closure.globals() : call.thread().globals();
  }

  private static Object setEnvironment(Call call) {
    LuaTable globals = call.table(2);
    LuaFunction function = subject(call);
    if (function instanceof Closure closure) {
      closure.setGlobals(globals);
      return closure;
    }
    if (call.get(1) instanceof LuaFunction || call.number(1) != 0) {
      throw call.error("'setfenv' cannot change environment of given object");
    }
    call.thread().setGlobals(globals);
    return Results.NONE;
  }

  /** The first argument: a function, or a level of the call stack. */
  private static LuaFunction subject(Call call) {
    return call.get(1) instanceof LuaFunction given ? given : functionAt(call, call.integer(1));
  }

  private static LuaFunction functionAt(Call call, int level) {
    if (level < 0) {
      throw call.argumentError(1, "level must be non-negative");
    }
    Frame frame = call.outer(level);
    if (frame == null) {
      throw call.argumentError(1, "invalid level");
    }
    return frame.function();
  }
}
