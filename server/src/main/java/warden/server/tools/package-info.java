/**
 * The tools that agents call: their arguments, their work and their replies. They know no protocol.
 */
@NullMarked
package warden.server.tools;

import org.jspecify.annotations.NullMarked;
