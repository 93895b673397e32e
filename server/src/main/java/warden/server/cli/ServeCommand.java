package warden.server.cli;

import java.io.IOException;
import java.net.BindException;
import java.net.URI;
import java.time.Duration;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import warden.roblox.project.FileErrors;
import warden.server.home.Secret;
import warden.server.transport.HttpOptions;
import warden.server.transport.HttpServer;
import warden.server.transport.ServerInfo;

/** {@code warden serve}: the MCP server over HTTP, until the process is told to end. */
@Command(
    name = "serve",
    footer = "  warden serve --port 8080",
    description = {"Serves MCP over Streamable HTTP, on loopback, with a bearer token.", ""})
final class ServeCommand implements Callable<Integer> {
  @Option(
      names = "--port",
      paramLabel = "N",
      converter = Converters.Port.class,
      description = "Listen on this port, or on any free one for 0 (default: 7351).")
  private int port = HttpOptions.DEFAULT.port();

  @Option(names = "--print-token", description = "Print the bearer token, and exit.")
  private boolean printToken;

  @Option(
      names = "--max-sessions",
      paramLabel = "N",
      converter = Converters.Count.class,
      description = "Sessions kept; the longest idle goes first (default: 1000).")
  private int sessions = HttpOptions.DEFAULT.sessions();

  @Option(
      names = "--max-idle-sec",
      paramLabel = "SEC",
      converter = Converters.Seconds.class,
      description = "End a session that has sent nothing for this long (default: 86400).")
  private Duration longestIdle = HttpOptions.DEFAULT.longestIdle();

  private final CommonOptions options;
  private final Streams streams;

  ServeCommand(CommonOptions options, Streams streams) {
    this.options = options;
    this.streams = streams;
  }

  @Override
  public Integer call() throws InterruptedException {
    String token;
    try {
      token = Secret.of(options.home()).token("http");
    } catch (IOException failure) {
      return streams.fail(Secrets.explain(options.home(), failure));
    }
    if (printToken) {
      streams.outText().println(token);
      return ExitStatus.OK;
    }
    return serve(token);
  }

  private int serve(String token) throws InterruptedException {
    Server server = new Server(options);
    HttpServer http =
        new HttpServer(
            server.toolbox(),
            server::newSession,
            server.newStatelessSession(),
            token,
            new HttpOptions(port, server.messageBytes(), sessions, longestIdle));
    URI address;
    try {
      address = http.start();
    } catch (IOException failure) {
      server.close();
      return streams.fail(
          "Cannot listen on port %d: %s. Choose another with --port."
              .formatted(
                  port,
                  FileErrors.describe(
                      failure.getCause() instanceof BindException bind ? bind : failure)));
    }
    // The JVM halts when its hooks end, so the hook does all of the shutdown.
    Runnable shutDown =
        () -> {
          try (server) {
            http.stop(server::stopWork);
          }
        };
    Runtime.getRuntime().addShutdownHook(new Thread(shutDown, "shutdown"));
    streams.errText().println(welcome(address));
    server.startBackgroundWork(streams);
    http.awaitStop();
    return ExitStatus.OK;
  }

  /** It leaves the token out, since stderr often ends up in a log. */
  private static String welcome(URI address) {
    return """
      Luau Warden is listening on %1$s
      Requests need the header "Authorization: Bearer TOKEN". The token outlasts restarts:
        ./warden serve --print-token
      To add this server to Claude Code:
        claude mcp add --transport http %2$s %1$s \\
          --header "Authorization: Bearer $(./warden serve --print-token)"\
      """
        .formatted(address, ServerInfo.NAME);
  }
}
