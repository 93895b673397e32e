/** Roblox's datatypes and enums. */
@NullMarked
package warden.roblox.datatypes;

import org.jspecify.annotations.NullMarked;
