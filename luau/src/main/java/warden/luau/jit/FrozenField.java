package warden.luau.jit;

import warden.luau.runtime.LuaTable;

/** A field that cannot change, for as long as the table is the same one. */
record FrozenField(LuaTable table, Object value) {}
