package warden.server.cli;

import java.util.function.UnaryOperator;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import warden.server.home.Home;
import warden.server.hosts.Host;

/** {@code warden install}, which has a subcommand for each host. */
@Command(
    name = "install",
    footer = "  warden install claude-code",
    description = {"Sets a host up to work with Luau Warden.", ""},
    synopsisSubcommandLabel = "HOST",
    commandListHeading = "Hosts:%n")
final class InstallCommand {
  private InstallCommand() {}

  static CommandLine parser(
      Home home, Streams streams, UnaryOperator<CommandLine> withServerOptions) {
    CommandLine install = new CommandLine(new InstallCommand());
    for (Host host : Host.values()) {
      install.addSubcommand(
          withServerOptions.apply(InstallHostCommand.parser(host, home, streams)));
    }
    return install.addSubcommand(new InstallStudioCommand(home, streams));
  }
}
