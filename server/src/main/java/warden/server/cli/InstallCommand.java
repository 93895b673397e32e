package warden.server.cli;

import picocli.CommandLine;
import picocli.CommandLine.Command;
import warden.server.home.Home;

/** {@code warden install}, which has a subcommand for each host. */
@Command(
    name = "install",
    footer = "  warden install studio",
    description = {"Sets a host up to work with Luau Warden.", ""},
    synopsisSubcommandLabel = "HOST",
    commandListHeading = "Hosts:%n")
final class InstallCommand {
  private InstallCommand() {}

  static CommandLine parser(Home home, Streams streams) {
    return new CommandLine(new InstallCommand())
        .addSubcommand(new InstallStudioCommand(home, streams));
  }
}
