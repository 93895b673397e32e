package warden.luau.stdlib;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Builtin;
import warden.luau.runtime.Call;
import warden.luau.runtime.Closure;
import warden.luau.runtime.Frame;
import warden.luau.runtime.LuaFunction;
import warden.luau.runtime.LuaStringBuilder;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.Prototype;
import warden.luau.runtime.Results;
import warden.luau.runtime.Traceback;
import warden.luau.runtime.Values;
import warden.luau.runtime.Vm;

/** The {@code debug} library. */
final class DebugLibrary {
  private DebugLibrary() {}

  static LuaTable create(Vm vm) {
    LuaTable library = new LuaTable(vm.heap());
    Builtin.define(library, "info", DebugLibrary::info);
    Builtin.define(library, "traceback", DebugLibrary::traceback);
    return library;
  }

  private static Object traceback(Call call) {
    LuaThread thread = call.get(1) instanceof LuaThread given ? given : call.thread();
    int first = call.get(1) instanceof LuaThread ? 2 : 1;
    LuaStringBuilder text = new LuaStringBuilder(call.heap());
    if (call.get(first) != null) {
      text.append(call.string(first)).appendByte('\n');
    }
    int level = call.integer(first + 1, thread.equals(call.thread()) ? 1 : 0);
    Traceback.appendAll(call.thread(), frameAt(call, thread, level, first + 1), text);
    return text.build();
  }

  private static Object info(Call call) {
    if (call.get(1) instanceof LuaFunction function) {
      int line = function instanceof Closure closure ? closure.prototype().bytecode().line() : -1;
      return describe(call, function, line, 2);
    }
    LuaThread thread = call.get(1) instanceof LuaThread given ? given : call.thread();
    int first = call.get(1) instanceof LuaThread ? 2 : 1;
    if (Values.toNumber(call.get(first)) == null) {
      throw call.argumentError(first, "function or level expected");
    }
    Frame frame = frameAt(call, thread, call.integer(first), first);
    call.string(first + 1);
    return frame == null ? Results.NONE : describe(call, frame.function(), frame.line(), first + 1);
  }

  private static @Nullable Frame frameAt(Call call, LuaThread thread, int level, int argument) {
    if (level < 0) {
      throw call.argumentError(argument, "level can't be negative");
    }
    return thread.frameAt(level);
  }

  private static Object describe(Call call, LuaFunction function, int line, int optionsArgument) {
    String options = call.string(optionsArgument).toLatin1();
    Prototype prototype = function instanceof Closure closure ? closure.prototype() : null;
    List<Object> answers = new ArrayList<>();
    for (int i = 0; i < options.length(); i++) {
      if (options.indexOf(options.charAt(i)) < i) {
        throw call.argumentError(optionsArgument, "duplicate option");
      }
      switch (options.charAt(i)) {
        case 's' -> answers.add(call.heap().string(prototype == null ? "[C]" : prototype.source()));
        case 'l' -> answers.add((double) line);
        case 'n' ->
            answers.add(call.heap().string(Objects.requireNonNullElse(function.name(), "")));
        case 'f' -> answers.add(function);
        case 'a' -> {
          answers.add(prototype == null ? 0.0 : (double) prototype.bytecode().parameters());
          answers.add(prototype == null || prototype.bytecode().variadic());
        }
        default -> throw call.argumentError(optionsArgument, "invalid option");
      }
    }
    return answers.toArray();
  }
}
