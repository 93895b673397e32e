/** The command line, which puts the parts together. */
@NullMarked
package warden.server.cli;

import org.jspecify.annotations.NullMarked;
