/**
 * A folder of Luau or a Rojo project, read-only: its instances, {@code require}, and reloading.
 * Start at {@link warden.roblox.project.Project}. Every read goes through {@code Disk}.
 */
@NullMarked
package warden.roblox.project;

import org.jspecify.annotations.NullMarked;
