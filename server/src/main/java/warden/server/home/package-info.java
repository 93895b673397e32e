/** The user's own folder, where the server keeps what outlives it. */
@NullMarked
package warden.server.home;

import org.jspecify.annotations.NullMarked;
