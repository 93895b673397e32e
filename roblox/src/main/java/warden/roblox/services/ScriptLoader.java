package warden.roblox.services;

import warden.luau.runtime.Closure;
import warden.luau.runtime.LuaThread;
import warden.roblox.instances.Instance;

/** Gives the function of a script instance, with globals of its own. */
public interface ScriptLoader {
  /** Raises a Luau error if the source cannot be read or compiled. */
  Closure load(LuaThread running, Instance script);
}
