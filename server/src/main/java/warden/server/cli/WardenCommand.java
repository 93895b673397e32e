package warden.server.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;
import warden.server.home.Home;
import warden.server.transport.ServerInfo;
import warden.server.transport.StdioServer;

/** {@code warden} with no command, which is the MCP server on stdio. */
@Command(
    name = "warden",
    footer = "  warden --project path/to/game --clock virtual",
    description = {
      "Runs Luau for AI agents, under a watchdog and in the background.",
      "With no command, it is an MCP server on stdin and stdout.",
      ""
    },
    footerHeading = "%nExample:%n",
    scope = ScopeType.INHERIT,
    mixinStandardHelpOptions = true,
    versionProvider = WardenCommand.Version.class,
    abbreviateSynopsis = true,
    sortOptions = false,
    usageHelpWidth = 100)
final class WardenCommand implements Callable<Integer> {
  @Mixin private final CommonOptions options;
  @Mixin private final ServerOptions serving;

  private final Streams streams;

  WardenCommand(Streams streams, Home home) {
    this.streams = streams;
    this.options = new CommonOptions(home, Path.of("").toAbsolutePath());
    this.serving = options.serving();
  }

  @Override
  public Integer call() throws InterruptedException {
    try (Server server = new Server(options)) {
      server.startBackgroundWork(streams);
      new StdioServer(
              server.toolbox(),
              server.newSession(),
              server.messageBytes(),
              streams.in(),
              streams.out())
          .serve(server::stopWork);
    }
    return ExitStatus.OK;
  }

  CommandLine parser() {
    return new CommandLine(this)
        .addSubcommand(new RunCommand(options, streams))
        .addSubcommand(new DashboardLinkCommand(options.home(), streams))
        .addSubcommand(new ConnectorCommand(options.home(), streams))
        .addSubcommand(InstallCommand.parser(options.home(), streams, this::withServerOptions))
        .addSubcommand(withServerOptions(new CommandLine(new ServeCommand(options, streams))))
        .addSubcommand(new DoctorCommand(options, streams))
        .setExecutionStrategy(WardenCommand::execute)
        // Luau code can start with an attribute, such as @native.
        .setExpandAtFiles(false)
        .setOut(streams.outText())
        .setErr(streams.errText())
        .setParameterExceptionHandler((misuse, _) -> report(misuse));
  }

  /** Inheriting them would give them to {@code run} as well, where they mean nothing. */
  private CommandLine withServerOptions(CommandLine command) {
    for (OptionSpec option : CommandSpec.forAnnotatedObject(serving).options()) {
      // With an initial value, it would undo what was given before the command's name.
      command.getCommandSpec().addOption(option.toBuilder().hasInitialValue(false).build());
    }
    return command;
  }

  /**
   * The parser takes a server's option before any command's name, whether it counts there or not.
   */
  private static int execute(ParseResult parsed) {
    CommandLine command = parsed.asCommandLineList().getLast();
    for (OptionSpec option : parsed.matchedOptions()) {
      if (command.getCommandSpec().findOption(option.longestName()) == null) {
        throw new ParameterException(
            command,
            "%s is an option of servers, and means nothing to '%s'."
                .formatted(option.longestName(), command.getCommandSpec().qualifiedName()));
      }
    }
    return new CommandLine.RunLast().execute(parsed);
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
