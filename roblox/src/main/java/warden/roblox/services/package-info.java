/** {@code game} and its services. */
@NullMarked
package warden.roblox.services;

import org.jspecify.annotations.NullMarked;
