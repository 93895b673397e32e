/** Shows Java objects to scripts as Roblox userdata. */
@NullMarked
package warden.roblox.binding;

import org.jspecify.annotations.NullMarked;
