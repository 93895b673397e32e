/**
 * Roblox's task scheduler, with two additions: every thread belongs to a {@link
 * warden.roblox.scheduler.TaskGroup} that can be cancelled as a whole, and a group that does not
 * yield is set aside. It has no Java thread of its own: its owner calls it in a loop.
 */
@NullMarked
package warden.roblox.scheduler;

import org.jspecify.annotations.NullMarked;
