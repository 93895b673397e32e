/** The settings files of MCP hosts, and how the server gets into them. */
@NullMarked
package warden.server.hosts;

import org.jspecify.annotations.NullMarked;
