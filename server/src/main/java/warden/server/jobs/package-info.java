/**
 * What the server remembers of each snippet, whichever client runs it. All of it is thread-safe.
 */
@NullMarked
package warden.server.jobs;

import org.jspecify.annotations.NullMarked;
