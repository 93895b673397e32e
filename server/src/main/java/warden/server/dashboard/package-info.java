/** A web page that shows the user the clients and jobs of one server. */
@NullMarked
package warden.server.dashboard;

import org.jspecify.annotations.NullMarked;
