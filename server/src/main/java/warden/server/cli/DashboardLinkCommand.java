package warden.server.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import warden.server.dashboard.Dashboard;
import warden.server.home.Home;
import warden.server.home.Secret;

/** {@code warden dashboard-link}: gives the user the token that a server keeps out of its log. */
@Command(
    name = "dashboard-link",
    footer = "  warden dashboard-link --port 7381",
    description = {
      "Prints the link, with its token, to the page of a server that has --dashboard.",
      ""
    })
final class DashboardLinkCommand implements Callable<Integer> {
  @Option(
      names = "--port",
      paramLabel = "N",
      converter = Converters.Port.class,
      description = "The dashboard's port (default: 7380, the first server's).")
  private int port = Dashboard.FIRST_PORT;

  private final Home home;
  private final Streams streams;

  DashboardLinkCommand(Home home, Streams streams) {
    this.home = home;
    this.streams = streams;
  }

  @Override
  public Integer call() {
    try {
      streams.outText().println(Dashboard.link(Secret.of(home), port));
      return ExitStatus.OK;
    } catch (IOException failure) {
      return streams.fail(Secrets.explain(home, failure));
    }
  }
}
