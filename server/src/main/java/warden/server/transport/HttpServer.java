package warden.server.transport;

import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.eclipse.jetty.server.handler.GracefulHandler;
import warden.server.tools.Session;
import warden.server.tools.Toolbox;

/** MCP over Streamable HTTP, on loopback, for the holders of one token. */
public final class HttpServer {
  private final LoopbackServer listener;
  private final int port;
  private final GracefulHandler requests;

  /**
   * Prepares a server.
   *
   * @param newSession gives each host of the handshake era a session of its own
   * @param stateless stands in for a session in all requests that have none
   */
  public HttpServer(
      Toolbox toolbox,
      Supplier<Session> newSession,
      Session stateless,
      String token,
      HttpOptions options) {
    HttpSessions sessions =
        new HttpSessions(
            options.sessions(),
            options.longestIdle(),
            () -> new Dispatcher(new ToolMethods(toolbox, newSession.get())),
            System::nanoTime);
    Era statelessEra = new StatelessEra(new ToolMethods(toolbox, stateless));
    requests =
        new GracefulHandler(
            new HttpGuard(
                token,
                "warden serve --print-token",
                Set.of(),
                new HttpEndpoint(options.messageBytes(), sessions, statelessEra)));
    listener = new LoopbackServer(requests);
    port = options.port();
  }

  /**
   * Starts to serve, and gives the endpoint's address.
   *
   * @throws IOException if the port cannot be had
   */
  public URI start() throws IOException {
    return listener.start(port).resolve(HttpEndpoint.PATH);
  }

  /**
   * Takes no more requests, and stops after a moment for calls that are about to end.
   *
   * @param stopWork stops the jobs of the calls that remain, so that those are answered too
   */
  public void stop(Runnable stopWork) {
    CompletableFuture<?> answered = requests.shutdown();
    await(answered, Shutdown.TIME_TO_FINISH);
    stopWork.run();
    await(answered, Shutdown.TIME_TO_STOP.plus(Shutdown.TIME_TO_WRITE));
    listener.stop();
  }

  public void awaitStop() throws InterruptedException {
    listener.awaitStop();
  }

  private static void await(CompletableFuture<?> event, Duration patience) {
    event
        .copy()
        .orTimeout(patience.toNanos(), TimeUnit.NANOSECONDS)
        .exceptionally(_ -> null)
        .join();
  }
}
