package warden.server.clients.live;

import java.nio.channels.SelectionKey;
import java.nio.channels.SocketChannel;
import org.eclipse.jetty.io.ManagedSelector;
import org.eclipse.jetty.io.SocketChannelEndPoint;
import org.eclipse.jetty.server.ConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.thread.Invocable.InvocationType;

/**
 * Handles what it reads on the selector's own thread. Nothing in the bridge blocks, and Jetty would
 * otherwise wake a second thread for each message.
 */
final class InlineConnector extends ServerConnector {
  InlineConnector(Server jetty, ConnectionFactory protocol) {
    super(jetty, 0, 1, protocol);
  }

  @Override
  protected SocketChannelEndPoint newEndPoint(
      SocketChannel channel, ManagedSelector selector, SelectionKey key) {
    SocketChannelEndPoint endPoint =
        new SocketChannelEndPoint(channel, selector, key, getScheduler()) {
          @Override
          public void fillInterested(Callback read) {
            super.fillInterested(
                Callback.from(InvocationType.NON_BLOCKING, read::succeeded, read::failed));
          }
        };
    endPoint.setIdleTimeout(getIdleTimeout());
    return endPoint;
  }
}
