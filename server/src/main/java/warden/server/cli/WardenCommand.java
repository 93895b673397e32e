package warden.server.cli;

import java.io.PrintWriter;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;
import warden.server.clients.Client;
import warden.server.tools.Session;
import warden.server.tools.ToolLimits;
import warden.server.tools.Toolbox;
import warden.server.transport.ServerInfo;
import warden.server.transport.StdioServer;

/** {@code warden} with no command, which is the MCP server on stdio. */
@Command(
    name = "warden",
    description = {
      "Runs Luau for AI agents, under a watchdog and in the background.",
      "With no command, it is an MCP server on stdin and stdout.",
      ""
    },
    scope = ScopeType.INHERIT,
    mixinStandardHelpOptions = true,
    versionProvider = WardenCommand.Version.class,
    abbreviateSynopsis = true,
    sortOptions = false,
    usageHelpWidth = 100)
final class WardenCommand implements Callable<Integer> {
  @Mixin private final CommonOptions options = new CommonOptions();

  @Option(
      names = "--max-reply",
      paramLabel = "SIZE",
      converter = Converters.ReplySize.class,
      description = "Size of one tool reply (default: 32000).")
  private int replyBytes = ToolLimits.DEFAULT.replyBytes();

  @Option(
      names = "--max-message",
      paramLabel = "SIZE",
      converter = Converters.TextSize.class,
      description = "Size of one message from the host (default: 16M).")
  private int messageBytes = StdioServer.DEFAULT_MESSAGE_BYTES;

  private final Streams streams;

  WardenCommand(Streams streams) {
    this.streams = streams;
  }

  @Override
  public Integer call() throws InterruptedException {
    Client client = options.startClient();
    ToolLimits limits =
        new ToolLimits(options.sourceBytes(), replyBytes, ToolLimits.DEFAULT.longestWait());
    Toolbox toolbox = Toolbox.standard(options.newJobRegistry(), limits);
    Session session = new Session(Map.of(client.id(), client), client.id());
    new StdioServer(toolbox, session, messageBytes, streams.in(), streams.out())
        .serve(client::close);
    return ExitStatus.OK;
  }

  CommandLine parser() {
    return new CommandLine(this)
        .addSubcommand(new RunCommand(options, streams))
        // Luau code can start with an attribute, such as @native.
        .setExpandAtFiles(false)
        .setOut(streams.outText())
        .setErr(streams.errText())
        .setParameterExceptionHandler((misuse, _) -> report(misuse));
  }

  private static int report(ParameterException misuse) {
    CommandLine command = misuse.getCommandLine();
    PrintWriter err = command.getErr();
    err.println("warden: " + misuse.getMessage());
    UnmatchedArgumentException.printSuggestions(misuse, err);
    err.println("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
    return ExitStatus.MISUSE;
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {ServerInfo.NAME + " " + ServerInfo.VERSION};
    }
  }
}
