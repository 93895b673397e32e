package warden.server.transport;

import java.io.IOException;
import java.net.URI;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.ErrorHandler;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.component.LifeCycle;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import warden.server.tools.SourceCompiler;

/** Jetty, listening on loopback alone. */
public final class LoopbackServer {
  private static final String ADDRESS = "127.0.0.1";

  /** They only parse and compile: a call that waits holds none. */
  private static final int THREADS = 16;

  /** Each call in flight has a connection of its own, and thousands may open at once. */
  private static final int BACKLOG = 4096;

  private final Server jetty = new Server(newThreadPool());
  private final ServerConnector connector;

  public LoopbackServer(Handler handler) {
    jetty.setHandler(handler);
    jetty.setErrorHandler(LoopbackServer::explainFailure);

    HttpConfiguration http = new HttpConfiguration();
    http.setSendServerVersion(false);
    // Each connection would build a cache of its own, and look tokens up in it in variable time.
    http.setHeaderCacheSize(0);
    connector = new ServerConnector(jetty, new HttpConnectionFactory(http));
    connector.setHost(ADDRESS);
    connector.setAcceptQueueSize(BACKLOG);
    jetty.addConnector(connector);
  }

  public static URI addressOf(int port) {
    return URI.create("http://" + ADDRESS + ":" + port + "/");
  }

  /**
   * Starts to serve on {@code port}, or on any free one for 0, and gives its address.
   *
   * @throws IOException if the port cannot be had; another may then be tried
   */
  public URI start(int port) throws IOException {
    connector.setPort(port);
    connector.open();
    LifeCycle.start(jetty);
    return addressOf(connector.getLocalPort());
  }

  public void stop() {
    LifeCycle.stop(jetty);
  }

  void awaitStop() throws InterruptedException {
    jetty.join();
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
