package warden.roblox.instances;

import warden.luau.runtime.LuaFunction;

/** What a callback member holds: a function, and the identity of the thread that set it. */
public record Callback(LuaFunction function, int identity) {}
