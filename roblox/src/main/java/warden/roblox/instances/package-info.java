/**
 * Roblox's instances: the tree, and members of any class. What a class has comes from the API
 * table; what its members do, beyond holding a value, comes from an {@link
 * warden.roblox.instances.Emulation}.
 */
@NullMarked
package warden.roblox.instances;

import org.jspecify.annotations.NullMarked;
