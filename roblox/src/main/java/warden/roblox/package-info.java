/** Roblox's scheduler and API, without Roblox. Start at {@link warden.roblox.Sandbox}. */
@NullMarked
package warden.roblox;

import org.jspecify.annotations.NullMarked;
