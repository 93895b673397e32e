package warden.server.jobs;

import org.jspecify.annotations.Nullable;

/**
 * What was asked for.
 *
 * @param tool the tool or command that asked
 * @param name the caller's label for the job
 * @param preview the start of its source, the rest of which only the journal keeps
 */
public record JobOrigin(
    String tool, String client, @Nullable String name, String preview, int threadContext) {}
