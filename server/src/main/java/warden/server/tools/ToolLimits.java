package warden.server.tools;

import java.time.Duration;

/**
 * Bounds on calls.
 *
 * @param replyBytes the size of a reply's JSON; at least {@link #MIN_REPLY_BYTES}
 * @param longestWait when a reply comes at the latest, whatever the call asked for
 * @param queuedJobs how many jobs may wait for one client to get to them
 * @param queuedBytes the size of those jobs' source
 * @param readOnly whether the tools that run code are refused
 */
public record ToolLimits(
    int sourceBytes,
    int replyBytes,
    Duration longestWait,
    int queuedJobs,
    long queuedBytes,
    boolean readOnly) {
  public static final int MIN_REPLY_BYTES = 4096;

  /** The highest thread identity that Roblox has. */
  public static final int MAX_THREAD_CONTEXT = 13;

  /** MCP hosts drop a call at 60 s. */
  public static final ToolLimits DEFAULT =
      new ToolLimits(4 << 20, 32_000, Duration.ofMillis(59_500), 10_000, 64L << 20, false);

  /** The {@link System#nanoTime} until which a call that asks for {@code seconds} waits. */
  long deadline(Call call, double seconds) {
    return call.arrival() + Math.min((long) Math.ceil(seconds * 1e9), longestWait.toNanos());
  }
}
