package warden.roblox.datatypes;

import warden.luau.runtime.LuaTable;
import warden.roblox.binding.Datatype;

/** One point of a {@link Sequence}. */
abstract class Keypoint extends Datatype {
  Keypoint(LuaTable metatable) {
    super(metatable);
  }

  /** From 0 to 1 in a valid sequence. */
  public abstract float time();
}
