package warden.server.clients.live;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Delivers each message once and in order, across any number of sockets. Not thread-safe. */
final class Channel {
  /** One connection to the host. Its methods return at once. */
  interface Socket {
    void send(String text);

    /** Like {@link #send}, but it may be left out if the host is behind with its reading. */
    void offer(String text);

    void close();
  }

  private final Deque<String> unacknowledged = new ArrayDeque<>();
  private volatile @Nullable Socket socket;
  private long sent;
  private long received;
  private boolean owesAnswer;

  /** Any thread may ask. */
  boolean isUp() {
    return socket != null;
  }

  boolean uses(Socket candidate) {
    return candidate.equals(socket);
  }

  long received() {
    return received;
  }

  int backlog() {
    return unacknowledged.size();
  }

  void send(ObjectNode message) {
    String text = message.put("seq", ++sent).put("ack", received).toString();
    unacknowledged.addLast(text);
    owesAnswer = false;
    Socket current = socket;
    if (current != null) {
      current.send(text);
    }
  }

  /** Whether the frame is a message that has not come before. */
  boolean receive(JsonNode frame) {
    acknowledge(frame.required("ack").longValue());
    owesAnswer = true;
    if (!frame.has("seq") || frame.get("seq").longValue() <= received) {
      return false;
    }
    if (frame.get("seq").longValue() != ++received) {
      throw new IllegalArgumentException("a message is missing");
    }
    return true;
  }

  /**
   * Makes sure that the last frame has had an answer. Lune's sockets hold a message back until the
   * one before is acknowledged, which TCP alone would put off for 40 ms.
   */
  void answer() {
    Socket current = socket;
    if (owesAnswer && current != null) {
      owesAnswer = false;
      current.offer("{\"ack\":" + received + "}");
    }
  }

  /** Goes on over a new socket, from the last message that the host has. */
  void resume(Socket next, long acknowledged) {
    disconnect();
    socket = next;
    acknowledge(acknowledged);
    unacknowledged.forEach(next::send);
  }

  void disconnect() {
    Socket old = socket;
    socket = null;
    if (old != null) {
      old.close();
    }
  }

  private void acknowledge(long number) {
    while (!unacknowledged.isEmpty() && sent - unacknowledged.size() < number) {
      unacknowledged.removeFirst();
    }
  }
}
