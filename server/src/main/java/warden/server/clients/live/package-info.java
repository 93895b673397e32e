/** Clients that run in the user's own host, Roblox Studio or Lune, through the connector. */
@NullMarked
package warden.server.clients.live;

import org.jspecify.annotations.NullMarked;
