package warden.server.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import warden.server.clients.live.ConnectorScript;
import warden.server.home.Home;

/** {@code warden connector lune}: prints the script that attaches a Lune process. */
@Command(
    name = "connector",
    footer = "  warden connector lune > connector.luau",
    description = {
      "Prints a script that attaches Lune to your servers. It holds a secret, so keep it private.",
      "Save it as FILE.luau, then: lune run FILE.luau [CLIENT-NAME]",
      ""
    })
final class ConnectorCommand implements Callable<Integer> {
  @Parameters(paramLabel = "HOST", description = "lune. For Studio, see 'warden install studio'.")
  private String host = "";

  private final Home home;
  private final Streams streams;

  ConnectorCommand(Home home, Streams streams) {
    this.home = home;
    this.streams = streams;
  }

  @Override
  public Integer call() {
    if (!host.equalsIgnoreCase("lune")) {
      streams
          .errText()
          .printf(
              "warden: HOST must be lune, not '%s'. For Studio, run 'warden install studio'.%n",
              host);
      return ExitStatus.MISUSE;
    }
    try {
      PrintWriter out = streams.outText();
      out.print(ConnectorScript.setUp(home, "lune/Main"));
      return out.checkError() ? ExitStatus.BROKEN_PIPE : ExitStatus.OK;
    } catch (IOException failure) {
      return streams.fail(Secrets.explainConnector(home, failure));
    }
  }
}
