package warden.server.transport;

import java.time.Duration;

/**
 * How an {@link HttpServer} listens, and its limits.
 *
 * @param port 0 for any that is free
 * @param sessions how many sessions are kept
 * @param longestIdle how long a session is kept without a request
 */
public record HttpOptions(int port, int messageBytes, int sessions, Duration longestIdle) {
  public static final HttpOptions DEFAULT =
      new HttpOptions(7351, StdioServer.DEFAULT_MESSAGE_BYTES, 1000, Duration.ofDays(1));
}
