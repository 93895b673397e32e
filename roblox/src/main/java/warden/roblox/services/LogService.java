package warden.roblox.services;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Builtin;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaError;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaStringBuilder;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.Metamethod;
import warden.luau.runtime.Results;
import warden.luau.runtime.Text;
import warden.roblox.binding.Tables;
import warden.roblox.datatypes.EnumItem;
import warden.roblox.instances.Emulation;
import warden.roblox.instances.Instance;
import warden.roblox.instances.World;
import warden.roblox.scheduler.Console;

/** Every job's output, from when the service is first asked for. */
final class LogService implements Console.Observer {
  private static final int MOST_ENTRIES = 512;
  private static final int MOST_BYTES = 1 << 20;
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{([^{}]*+)}");

  private record Entry(LuaString text, EnumItem type, double unixSeconds) {}

  private final World world;
  private final OutputSignal messageOut;
  private final Deque<Entry> history = new ArrayDeque<>();
  private long historyBytes;

  private LogService(Instance service) {
    this.world = service.world();
    this.messageOut = new OutputSignal(service, "MessageOut");
  }

  static void define(Emulation service) {
    service
        .onCreate(instance -> service.world().tasks().console().addObserver(of(instance)))
        .method("GetLogHistory", (instance, _) -> of(instance).listHistory())
        .method("ClearOutput", (instance, _) -> of(instance).clear())
        .method("Output", (instance, call) -> of(instance).log(Console.Level.PRINT, call, 2))
        .method("Info", (instance, call) -> of(instance).log(Console.Level.INFO, call, 2))
        .method("Warn", (instance, call) -> of(instance).log(Console.Level.WARNING, call, 2))
        .method("Error", (instance, call) -> of(instance).log(Console.Level.ERROR, call, 2))
        .method(
            "Log",
            (instance, call) ->
                of(instance).log(levelOf(EnumItem.argument(call, 2, "MessageType")), call, 3));
  }

  @Override
  public void onMessage(Console.Level level, LuaString text, @Nullable LuaTable context) {
    EnumItem type = typeOf(level);
    history.addLast(new Entry(text, type, Math.floor(world.scheduler().clock().unixSeconds())));
    historyBytes += text.length();
    while (history.size() > MOST_ENTRIES || historyBytes > MOST_BYTES) {
      historyBytes -= history.removeFirst().text.length();
    }
    messageOut.fire(() -> Results.of(text, type, context == null ? null : context.copy()));
  }

  private static LogService of(Instance service) {
    return service.state(LogService.class, LogService::new);
  }

  private static EnumItem typeOf(Console.Level level) {
    return EnumItem.of(
        "MessageType",
        switch (level) {
          case PRINT -> "MessageOutput";
          case INFO -> "MessageInfo";
          case WARNING -> "MessageWarning";
          case ERROR -> "MessageError";
        });
  }

  private static Console.Level levelOf(EnumItem type) {
    return Arrays.stream(Console.Level.values())
        .filter(level -> typeOf(level).equals(type))
        .findFirst()
        .orElse(Console.Level.PRINT);
  }

  private LuaTable listHistory() {
    List<LuaTable> entries = new ArrayList<>();
    for (Entry entry : history) {
      LuaTable fields = new LuaTable(world.heap());
      fields.setField("message", entry.text);
      fields.setField("messageType", entry.type);
      fields.setField("timestamp", entry.unixSeconds);
      entries.add(fields);
    }
    return Tables.listOf(world.heap(), entries);
  }

  private Object clear() {
    history.clear();
    historyBytes = 0;
    return Results.NONE;
  }

  /** Logs the template at argument {@code n}, whose context follows it. An error is also raised. */
  private Object log(Console.Level level, Call call, int n) {
    LuaString template = call.string(n);
    LuaTable context = call.get(n + 1) == null ? null : call.table(n + 1);
    LuaString message = context == null ? template : render(call, template, context);
    world.tasks().console().write(call.thread(), level, message, context);
    if (level != Console.Level.ERROR) {
      return Results.NONE;
    }
    LuaTable error = new LuaTable(call.heap());
    error.setField("message", message);
    error.setField("template", template);
    error.setField("context", context);
    error.setField("stack", ScriptContext.traceOf(call.thread()));
    LuaTable metatable = new LuaTable(call.heap());
    metatable.set(Metamethod.TOSTRING.key(), new Builtin(null, _ -> message));
    error.setMetatable(metatable);
    throw LuaError.of(error);
  }

  private static LuaString render(Call call, LuaString template, LuaTable context) {
    LuaStringBuilder text = new LuaStringBuilder(call.heap());
    int done = 0;
    for (Matcher found = PLACEHOLDER.matcher(template.toLatin1()); found.find(); ) {
      call.thread().safePoint();
      Object value = context.get(LuaString.latin1(found.group(1)));
      if (value != null) {
        text.append(template.bytes(), done, found.start()).append(Text.of(call.thread(), value));
        done = found.end();
      }
    }
    return text.append(template.bytes(), done, template.length()).build();
  }
}
