/** The record on disk of what ran and how it ended. Its format is in docs/journal.md. */
@NullMarked
package warden.server.journal;

import org.jspecify.annotations.NullMarked;
