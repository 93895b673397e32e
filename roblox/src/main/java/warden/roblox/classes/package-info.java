/** What Roblox's everyday classes do, as far as that needs no physics, rendering or network. */
@NullMarked
package warden.roblox.classes;

import org.jspecify.annotations.NullMarked;
