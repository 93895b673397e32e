/** MCP: both eras of the protocol, and the streams that carry them. */
@NullMarked
package warden.server.transport;

import org.jspecify.annotations.NullMarked;
