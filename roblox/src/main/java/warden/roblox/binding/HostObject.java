package warden.roblox.binding;

import warden.luau.runtime.LuaTable;
import warden.luau.runtime.Userdata;

/** A userdata that the engine provides. */
public abstract class HostObject extends Userdata {
  protected HostObject(LuaTable metatable) {
    super(metatable);
  }

  /** What {@code tostring} gives, with one char for each byte. */
  public abstract String display();

  /**
   * Text that reads like Luau, for a tool's reply, with one char for each byte. It runs no Luau
   * code.
   */
  public String toLuau() {
    return display();
  }
}
