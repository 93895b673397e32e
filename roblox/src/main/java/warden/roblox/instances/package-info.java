/** Roblox's instances. */
@NullMarked
package warden.roblox.instances;

import org.jspecify.annotations.NullMarked;
