/** What Roblox's classes and enums are, as data that all VMs share. */
@NullMarked
package warden.roblox.reflection;

import org.jspecify.annotations.NullMarked;
