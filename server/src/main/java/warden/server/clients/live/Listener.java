package warden.server.clients.live;

import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.component.LifeCycle;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.eclipse.jetty.util.thread.ScheduledExecutorScheduler;
import org.eclipse.jetty.websocket.server.ServerUpgradeRequest;
import org.eclipse.jetty.websocket.server.ServerUpgradeResponse;
import org.eclipse.jetty.websocket.server.WebSocketUpgradeHandler;
import org.jspecify.annotations.Nullable;
import warden.server.clients.ClientRegistry;
import warden.server.jobs.JobLimits;

/** The bridge's WebSocket server, on one port of loopback. */
final class Listener implements AutoCloseable {
  private static final String ADDRESS = "127.0.0.1";
  private static final String PATH = "/warden";
  private static final int THREADS = 8;
  private static final Duration LONGEST_HANDSHAKE = Duration.ofSeconds(5);

  private final Server jetty;
  private final HostSocket.Door door;

  private Listener(ServerSocketChannel bound, HostSocket.Door door) throws IOException {
    this.door = door;
    QueuedThreadPool threads = new QueuedThreadPool(THREADS, 2);
    threads.setName("bridge");
    threads.setDaemon(true);
    threads.setStopTimeout(0);
    jetty = new Server(threads, new ScheduledExecutorScheduler("bridge timer", true), null);
    HttpConfiguration http = new HttpConfiguration();
    http.setSendServerVersion(false);
    ServerConnector connector = new InlineConnector(jetty, new HttpConnectionFactory(http));
    connector.setIdleTimeout(door.patience().toMillis());
    connector.open(bound);
    jetty.addConnector(connector);
    jetty.setHandler(
        WebSocketUpgradeHandler.from(jetty, sockets -> sockets.addMapping(PATH, this::admit)));
    // Jetty's own error page names Java's classes.
    jetty.setErrorHandler(
        (_, _, done) -> {
          done.succeeded();
          return true;
        });
    LifeCycle.start(jetty);
  }

  /** Listens on the first free port of the settings; null if all are taken. */
  static @Nullable Listener open(
      BridgeSettings settings, String token, ClientRegistry clients, JobLimits limits)
      throws IOException {
    for (int port : settings.ports()) {
      ServerSocketChannel channel = ServerSocketChannel.open();
      try {
        channel.bind(new InetSocketAddress(InetAddress.ofLiteral(ADDRESS), port));
      } catch (BindException taken) {
        channel.close();
        continue;
      }
      return new Listener(
          channel,
          new HostSocket.Door(
              token,
              port,
              new Hosts(clients, settings.grace()),
              Wire.reader(limits),
              Wire.mostBytes(limits),
              Collections.min(List.of(LONGEST_HANDSHAKE, settings.grace()))));
    }
    return null;
  }

  int port() {
    return door.port();
  }

  @Override
  public void close() {
    LifeCycle.stop(jetty);
  }

  /**
   * A browser always names the page's origin. Some other libraries name the address that they
   * connect to, from which no page can have come.
   */
  private @Nullable HostSocket admit(
      ServerUpgradeRequest request, ServerUpgradeResponse response, Callback done) {
    String own = "://" + ADDRESS + ":" + door.port();
    for (String origin : request.getHeaders().getValuesList(HttpHeader.ORIGIN)) {
      if (!origin.equals("ws" + own) && !origin.equals("http" + own)) {
        response.setStatus(HttpStatus.FORBIDDEN_403);
        done.succeeded();
        return null;
      }
    }
    response.setExtensions(List.of());
    return new HostSocket(door);
  }
}
