/** Roblox's signals and connections. Handlers are deferred, as in new places. */
@NullMarked
package warden.roblox.signals;

import org.jspecify.annotations.NullMarked;
