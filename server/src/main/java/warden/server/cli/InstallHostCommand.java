package warden.server.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.Spec;
import warden.roblox.project.FileErrors;
import warden.server.home.Account;
import warden.server.home.Home;
import warden.server.hosts.Host;
import warden.server.hosts.Launch;
import warden.server.hosts.ServerEntry;
import warden.server.hosts.SettingsFile;

/** {@code warden install cursor} and its like: adds the server to an MCP host's settings. */
@Command
final class InstallHostCommand implements Callable<Integer> {
  @Option(names = "--print", description = "Print the entry, and change nothing.")
  private boolean print;

  @Option(
      names = "--file",
      paramLabel = "FILE",
      description = "The settings file (default: the host's, for all of your projects).")
  private @Nullable Path chosen;

  @SuppressWarnings("NullAway.Init") // picocli sets it.
  @Spec
  private CommandSpec command;

  private final Host host;
  private final Home home;
  private final Streams streams;

  private InstallHostCommand(Host host, Home home, Streams streams) {
    this.host = host;
    this.home = home;
    this.streams = streams;
  }

  static CommandLine parser(Host host, Home home, Streams streams) {
    CommandLine parser = new CommandLine(new InstallHostCommand(host, home, streams));
    parser
        .getCommandSpec()
        .name(host.commandName())
        .usageMessage()
        .description("Adds the server to " + host.title() + ", with any server options given.", "")
        .footer("  warden install " + host.commandName() + " --project path/to/game");
    return parser;
  }

  @Override
  public Integer call() {
    Account account = Account.ofUser();
    Path file = chosen == null ? host.file(account) : chosen;
    ServerEntry entry =
        new ServerEntry(host, Launch.like(System.getProperties(), account, home), serverOptions());
    try {
      if (print) {
        streams.errText().println("For " + file + ":");
        streams.outText().println(entry.addTo("").strip());
      } else if (SettingsFile.add(entry, file)) {
        streams
            .outText()
            .printf("Added the server to %s%nRestart %s to use it.%n", file, host.title());
      } else {
        streams.outText().println("The server is already in " + file);
      }
      return ExitStatus.OK;
    } catch (IOException failure) {
      streams
          .errText()
          .printf(
              "warden: Cannot add the server to %s: %s.%nNothing was changed. --print shows what to add.%n",
              file, FileErrors.describe(failure));
      return ExitStatus.FAILED;
    }
  }

  /** From anywhere on the command line. Paths are absolute, since a host has its own folder. */
  private List<String> serverOptions() {
    List<String> words = new ArrayList<>();
    CommandSpec root = command.root();
    for (ParseResult level = root.commandLine().getParseResult();
        level != null;
        level = level.subcommand()) {
      for (OptionSpec option : level.matchedOptionsSet()) {
        String name = option.longestName();
        if (root.findOption(name) == null) {
          continue;
        }
        if (option.arity().max() == 0) {
          words.addAll(Boolean.TRUE.equals(option.getValue()) ? List.of(name) : List.of());
          continue;
        }
        boolean isPath = option.auxiliaryTypes()[0] == Path.class;
        for (String value : option.originalStringValues()) {
          words.add(name);
          words.add(isPath ? Path.of(value).toAbsolutePath().toString() : value);
        }
      }
    }
    return words;
  }
}
