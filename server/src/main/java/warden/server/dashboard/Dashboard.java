package warden.server.dashboard;

import java.io.IOException;
import java.net.URI;
import warden.server.home.Secret;
import warden.server.transport.HttpGuard;
import warden.server.transport.LoopbackServer;

/**
 * The dashboard's web server. Its token is its own, so a browser never holds one that runs code.
 */
public final class Dashboard {
  /** Known in advance, since a host that starts the server may hide its stderr. */
  public static final int FIRST_PORT = 7380;

  private static final int KNOWN_PORTS = 10;
  private static final String TOKEN_PURPOSE = "dashboard";

  private final LoopbackServer listener;

  public Dashboard(Secret secret, DashboardApi api) {
    Page page = new Page(api);
    listener =
        new LoopbackServer(
            new HttpGuard(
                secret.token(TOKEN_PURPOSE), "warden dashboard-link", page.paths(), page));
  }

  /** The token is in the fragment, which browsers put neither in a request nor in a Referer. */
  public static String link(Secret secret, int port) {
    return LoopbackServer.addressOf(port) + "#token=" + secret.token(TOKEN_PURPOSE);
  }

  /** Takes the first free port of the known ones, or else any, and gives the page's address. */
  public URI start() throws IOException {
    for (int port = FIRST_PORT; port < FIRST_PORT + KNOWN_PORTS; port++) {
      try {
        return listener.start(port);
      } catch (IOException taken) {
        // Most likely by another server's dashboard.
      }
    }
    return listener.start(0);
  }

  public void stop() {
    listener.stop();
  }
}
