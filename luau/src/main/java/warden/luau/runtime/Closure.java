package warden.luau.runtime;

import org.jspecify.annotations.Nullable;

/** A Luau function: its prototype, the variables that it captured, and its globals. */
public final class Closure extends LuaFunction {
  final Prototype prototype;
  final @Nullable Object[] upvalues;
  LuaTable globals;

  /** Each upvalue is a value or a {@link Cell}, as the bytecode expects. */
  public Closure(Prototype prototype, @Nullable Object[] upvalues, LuaTable globals) {
    this.prototype = prototype;
    this.upvalues = upvalues;
    this.globals = globals;
  }

  public Prototype prototype() {
    return prototype;
  }

  public Executable executable() {
    return prototype.executable();
  }

  public @Nullable Object[] upvalues() {
    return upvalues;
  }

  public LuaTable globals() {
    return globals;
  }

  public void setGlobals(LuaTable newGlobals) {
    globals = newGlobals;
  }

  @Override
  public @Nullable Object call(LuaThread thread, @Nullable Object[] arguments) {
    return prototype.executable().call(thread, this, arguments, 0, arguments.length);
  }

  @Override
  public @Nullable String name() {
    return prototype.name();
  }
}
