/** Clients that run in the server's own JVM. Start at {@code EmbeddedClient}. */
@NullMarked
package warden.server.clients.embedded;

import org.jspecify.annotations.NullMarked;
