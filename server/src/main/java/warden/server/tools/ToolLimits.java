package warden.server.tools;

import java.time.Duration;

/**
 * Bounds on a call.
 *
 * @param replyBytes the size of a reply's JSON; at least {@link #MIN_REPLY_BYTES}
 * @param longestWait when a reply comes at the latest, whatever the call asked for
 */
public record ToolLimits(int sourceBytes, int replyBytes, Duration longestWait) {
  public static final int MIN_REPLY_BYTES = 4096;

  /** The highest thread identity that Roblox has. */
  public static final int MAX_THREAD_CONTEXT = 13;

  /** MCP hosts drop a call at 60 s. */
  public static final ToolLimits DEFAULT =
      new ToolLimits(4 << 20, 32_000, Duration.ofMillis(59_500));
}
