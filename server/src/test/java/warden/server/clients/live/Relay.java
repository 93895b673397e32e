package warden.server.clients.live;

import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Stands between a connector and its server, so that a test can break their link. */
final class Relay implements AutoCloseable {
  private final ServerSocket entrance = TestBridge.occupy(0);
  private final List<Socket> sockets = new CopyOnWriteArrayList<>();
  private volatile boolean broken;
  private volatile boolean swallowing;

  Relay(int serverPort) throws IOException {
    Thread.ofVirtual().start(() -> accept(serverPort));
  }

  int port() {
    return entrance.getLocalPort();
  }

  /** Loses what both sides send from now on, without their knowing. */
  void swallow() {
    swallowing = true;
  }

  void cut() throws IOException {
    broken = true;
    for (Socket socket : sockets) {
      socket.close();
    }
  }

  void restore() {
    swallowing = false;
    broken = false;
  }

  @Override
  public void close() throws IOException {
    entrance.close();
    cut();
  }

  private void accept(int serverPort) {
    try {
      while (true) {
        Socket host = entrance.accept();
        if (broken) {
          host.close();
          continue;
        }
        Socket server = new Socket(InetAddress.getLoopbackAddress(), serverPort);
        sockets.addAll(List.of(host, server));
        Thread.ofVirtual().start(() -> copy(host, server));
        Thread.ofVirtual().start(() -> copy(server, host));
      }
    } catch (IOException closed) {
      // The test is over.
    }
  }

  private void copy(Socket from, Socket to) {
    byte[] bytes = new byte[8192];
    try (from;
        OutputStream out = to.getOutputStream()) {
      for (int count; (count = from.getInputStream().read(bytes)) > 0; ) {
        out.write(bytes, 0, swallowing ? 0 : count);
      }
    } catch (IOException cut) {
      // Both sides see their socket close.
    }
  }
}
