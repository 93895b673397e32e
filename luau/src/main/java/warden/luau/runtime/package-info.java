/**
 * Values, threads and the meaning of each operation, for every execution tier and library.
 *
 * <p>A Luau value is a plain {@code Object}: {@code null} (nil), {@code Boolean}, {@code Double},
 * {@link warden.luau.runtime.LuaString}, {@link warden.luau.runtime.LuaVector} or a {@link
 * warden.luau.runtime.LuaObject}. What a call returns is described by {@link
 * warden.luau.runtime.Results}. Java strings that become Luau text, error messages among them, have
 * one char for each byte.
 *
 * <p>A {@link warden.luau.runtime.Vm} and its values belong to one Java thread.
 */
@NullMarked
package warden.luau.runtime;

import org.jspecify.annotations.NullMarked;
