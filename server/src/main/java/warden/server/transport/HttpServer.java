package warden.server.transport;

import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.ErrorHandler;
import org.eclipse.jetty.server.handler.GracefulHandler;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.component.LifeCycle;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import warden.server.tools.Session;
import warden.server.tools.SourceCompiler;
import warden.server.tools.Toolbox;

/** MCP over Streamable HTTP, on loopback, for the holders of one token. */
public final class HttpServer {
  private static final String ADDRESS = "127.0.0.1";

  /** They only parse and compile: a call that waits holds none. */
  private static final int THREADS = 16;

  /** Each call in flight has a connection of its own, and thousands may open at once. */
  private static final int BACKLOG = 4096;

  private final Server jetty = new Server(newThreadPool());
  private final ServerConnector connector;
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
            new HttpGuard(token, new HttpEndpoint(options.messageBytes(), sessions, statelessEra)));
    jetty.setHandler(requests);
    jetty.setErrorHandler(HttpServer::explainFailure);

    HttpConfiguration http = new HttpConfiguration();
    http.setSendServerVersion(false);
    // Each connection would build a cache of its own, and look tokens up in it in variable time.
    http.setHeaderCacheSize(0);
    connector = new ServerConnector(jetty, new HttpConnectionFactory(http));
    connector.setHost(ADDRESS);
    connector.setPort(options.port());
    connector.setAcceptQueueSize(BACKLOG);
    jetty.addConnector(connector);
  }

  /**
   * Starts to serve, and gives the endpoint's address.
   *
   * @throws IOException if the port cannot be had
   */
  public URI start() throws IOException {
    connector.open();
    LifeCycle.start(jetty);
    return URI.create("http://" + ADDRESS + ":" + connector.getLocalPort() + HttpEndpoint.PATH);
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
    LifeCycle.stop(jetty);
  }

  public void awaitStop() throws InterruptedException {
    jetty.join();
  }

  private static void await(CompletableFuture<?> event, Duration patience) {
    event
        .copy()
        .orTimeout(patience.toNanos(), TimeUnit.NANOSECONDS)
        .exceptionally(_ -> null)
        .join();
  }

  private static QueuedThreadPool newThreadPool() {
    QueuedThreadPool pool =
        new QueuedThreadPool(THREADS, 2) {
          @Override
          public Thread newThread(Runnable task) {
            return SourceCompiler.newThread("http", task);
          }
        };
    pool.setStopTimeout(Shutdown.TIME_TO_STOP.toMillis());
    return pool;
  }

  /** Stands in for Jetty's error page, which names Java's classes. */
  private static boolean explainFailure(Request request, Response response, Callback callback) {
    int status = response.getStatus();
    HttpRefusal refusal;
    if (status == HttpStatus.SERVICE_UNAVAILABLE_503) {
      refusal = new HttpRefusal(status, "The server is shutting down.");
    } else if (status == HttpStatus.INTERNAL_SERVER_ERROR_500
        && request.getAttribute(ErrorHandler.ERROR_EXCEPTION) instanceof Throwable fault) {
      refusal = new HttpRefusal(status, new Message.Invalid(null, RpcError.of(fault)));
    } else {
      refusal = new HttpRefusal(status, "Invalid HTTP request: " + HttpStatus.getMessage(status));
    }
    refusal.send(response, callback);
    return true;
  }
}
