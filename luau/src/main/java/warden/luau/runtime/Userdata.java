package warden.luau.runtime;

import org.jspecify.annotations.Nullable;

/** An opaque value whose behaviour comes from its metatable. Hosts extend it. */
public non-sealed class Userdata extends LuaObject {
  private final @Nullable LuaTable metatable;

  public Userdata(@Nullable LuaTable metatable) {
    this.metatable = metatable;
  }

  public final @Nullable LuaTable metatable() {
    return metatable;
  }

  /** What {@code typeof} gives. Scripts cannot change it, so they cannot forge a host's type. */
  public String typeName() {
    return "userdata";
  }
}
