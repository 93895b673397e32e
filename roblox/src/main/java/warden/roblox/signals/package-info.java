/** Roblox's signals and connections. */
@NullMarked
package warden.roblox.signals;

import org.jspecify.annotations.NullMarked;
