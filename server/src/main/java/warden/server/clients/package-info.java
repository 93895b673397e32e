/** The places where Luau runs, behind one interface. */
@NullMarked
package warden.server.clients;

import org.jspecify.annotations.NullMarked;
