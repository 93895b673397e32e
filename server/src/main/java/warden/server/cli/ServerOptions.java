package warden.server.cli;

import static picocli.CommandLine.ScopeType.INHERIT;

import java.time.Duration;
import picocli.CommandLine.Option;
import warden.server.tools.ToolLimits;
import warden.server.transport.StdioServer;

/** The options that count only while serving a host, over any transport. */
final class ServerOptions {
  @Option(
      names = "--max-reply",
      paramLabel = "SIZE",
      scope = INHERIT,
      converter = Converters.ReplySize.class,
      description = "Size of one tool reply (default: 32000).")
  int replyBytes = ToolLimits.DEFAULT.replyBytes();

  @Option(
      names = "--max-message",
      paramLabel = "SIZE",
      scope = INHERIT,
      converter = Converters.TextSize.class,
      description = "Size of one message from the host (default: 16M).")
  int messageBytes = StdioServer.DEFAULT_MESSAGE_BYTES;

  @Option(
      names = "--max-wait",
      paramLabel = "SEC",
      scope = INHERIT,
      converter = Converters.Seconds.class,
      description = "Reply by then, whatever a call asked for (default: 59.5).")
  Duration longestWait = ToolLimits.DEFAULT.longestWait();
}
