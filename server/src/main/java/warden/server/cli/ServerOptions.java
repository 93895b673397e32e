package warden.server.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;
import warden.server.jobs.JobLimits;
import warden.server.journal.Journal;
import warden.server.tools.EmbeddedClients;
import warden.server.tools.ToolLimits;
import warden.server.transport.StdioServer;

/** The options that count only while serving a host, over any transport. */
final class ServerOptions {
  @Option(
      names = "--allow",
      paramLabel = "DIR",
      converter = Converters.Folder.class,
      description = "Let create-client mount projects from this folder too. May be repeated.")
  final List<Path> allowed = new ArrayList<>();

  @Option(
      names = "--dashboard",
      description = "Show clients and jobs on a local web page. Its address goes to stderr.")
  boolean dashboard;

  @Option(
      names = "--max-reply",
      paramLabel = "SIZE",
      converter = Converters.ReplySize.class,
      description = "Size of one tool reply (default: 32000).")
  int replyBytes = ToolLimits.DEFAULT.replyBytes();

  @Option(
      names = "--max-message",
      paramLabel = "SIZE",
      converter = Converters.TextSize.class,
      description = "Size of one message from the host (default: 16M).")
  int messageBytes = StdioServer.DEFAULT_MESSAGE_BYTES;

  @Option(
      names = "--max-wait",
      paramLabel = "SEC",
      converter = Converters.Seconds.class,
      description = "Reply by then, whatever a call asked for (default: 59.5).")
  Duration longestWait = ToolLimits.DEFAULT.longestWait();

  @Option(
      names = "--max-clients",
      paramLabel = "N",
      converter = Converters.Count.class,
      description = "Embedded clients (default: 256).")
  int clients = EmbeddedClients.DEFAULT_MOST;

  @Option(
      names = "--max-queued",
      paramLabel = "N",
      converter = Converters.Count.class,
      description = "Jobs that wait for one busy client (default: 10000).")
  int queuedJobs = ToolLimits.DEFAULT.queuedJobs();

  @Option(
      names = "--max-queued-source",
      paramLabel = "SIZE",
      converter = Converters.TotalSize.class,
      description = "Size of those jobs' code (default: 64M).")
  long queuedBytes = ToolLimits.DEFAULT.queuedBytes();

  @Option(
      names = "--max-finished",
      paramLabel = "N",
      converter = Converters.Count.class,
      description = "Finished jobs kept in memory (default: 1000).")
  int finishedJobs = JobLimits.DEFAULT.finishedJobs();

  @Option(
      names = "--max-finished-memory",
      paramLabel = "SIZE",
      converter = Converters.TotalSize.class,
      description = "Size of those jobs' results and output (default: 64M).")
  long finishedBytes = JobLimits.DEFAULT.finishedBytes();

  @Option(
      names = "--max-journal",
      paramLabel = "SIZE",
      converter = Converters.MemorySize.class,
      description = "Size of the journal of all servers together (default: 256M).")
  long journalBytes = Journal.Settings.DEFAULT_BYTES;
}
