package warden.luau.runtime;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One call of a {@link Builtin}: its arguments, numbered from 1, and Luau's errors about them. */
public final class Call extends Frame {
  private final LuaThread thread;
  private final @Nullable Object[] arguments;

  Call(LuaThread thread, Builtin function, @Nullable Object[] arguments) {
    super(thread, function);
    this.thread = thread;
    this.arguments = arguments;
  }

  /** The calling thread. */
  public LuaThread thread() {
    return thread;
  }

  public Vm vm() {
    return thread.vm();
  }

  public Heap heap() {
    return thread.heap();
  }

  public int count() {
    return arguments.length;
  }

  /** The argument, or null if it is nil or missing. */
  public @Nullable Object get(int n) {
    return n <= arguments.length ? arguments[n - 1] : null;
  }

  /** The arguments from {@code n} on. */
  public @Nullable Object[] from(int n) {
    if (n > arguments.length) {
      return Results.NONE;
    }
    return n == 1
        ? arguments
        : Results.charged(heap(), Arrays.copyOfRange(arguments, n - 1, arguments.length));
  }

  /** An argument of any type, nil included, that must be given. */
  public @Nullable Object any(int n) {
    if (n > arguments.length) {
      throw error("missing argument #" + n);
    }
    return arguments[n - 1];
  }

  public double number(int n) {
    Double number = Values.toNumber(get(n));
    if (number == null) {
      throw typeError(n, "number");
    }
    return number;
  }

  public double number(int n, double ifNil) {
    return get(n) == null ? ifNil : number(n);
  }

  public int integer(int n) {
    return Values.toInt(number(n));
  }

  public int integer(int n, int ifNil) {
    return get(n) == null ? ifNil : integer(n);
  }

  public LuaString string(int n) {
    LuaString text = Values.toText(heap(), get(n));
    if (text == null) {
      throw typeError(n, "string");
    }
    return text;
  }

  public LuaString string(int n, LuaString ifNil) {
    return get(n) == null ? ifNil : string(n);
  }

  public LuaTable table(int n) {
    return typed(n, LuaTable.class, "table");
  }

  public LuaFunction function(int n) {
    return typed(n, LuaFunction.class, "function");
  }

  /** An argument of one Java class, which Luau knows as {@code typeName}. */
  public <T> T typed(int n, Class<T> type, String typeName) {
    Object value = get(n);
    if (value == null || !type.isInstance(value)) {
      throw typeError(n, typeName);
    }
    return type.cast(value);
  }

  /** An error at the position of the caller. */
  public LuaError error(String message) {
    return LuaError.of(heap().string(caller.position() + message));
  }

  public LuaError argumentError(int n, String problem) {
    return error("invalid argument #" + n + toFunction() + " (" + problem + ")");
  }

  public LuaError typeError(int n, String expected) {
    if (n > arguments.length) {
      return error("missing argument #" + n + toFunction() + " (" + expected + " expected)");
    }
    return argumentError(n, expected + " expected, got " + vm().typeOf(get(n)));
  }

  private String toFunction() {
    String name = function().name();
    return name == null ? "" : " to '" + name + "'";
  }
}
