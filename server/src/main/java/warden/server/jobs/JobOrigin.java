package warden.server.jobs;

import org.jspecify.annotations.Nullable;

/**
 * What was asked for.
 *
 * @param tool the tool or command that asked
 * @param name the caller's label for the job
 */
public record JobOrigin(
    String tool, String client, @Nullable String name, String source, int threadContext) {}
