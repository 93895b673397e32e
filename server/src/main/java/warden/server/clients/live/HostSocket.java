package warden.server.clients.live;

import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.api.StatusCode;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** One WebSocket: a stranger's until it has passed the handshake, and then a client's. */
public final class HostSocket implements Session.Listener, Channel.Socket {
  /** What all the sockets of a bridge share. */
  record Door(
      String token, int port, Hosts hosts, JsonMapper json, long messageBytes, Duration patience) {}

  private static final int HANDSHAKE_BYTES = 16 << 10;
  private static final int MOST_UNWRITTEN_OFFERS = 4;

  private final Door door;
  private final AtomicInteger unwrittenOffers = new AtomicInteger();
  private volatile @Nullable Session session;
  private volatile @Nullable Handshake handshake;
  private volatile @Nullable LiveClient client;

  HostSocket(Door door) {
    this.door = door;
  }

  @Override
  public void onWebSocketOpen(Session opened) {
    session = opened;
    opened.setMaxTextMessageSize(HANDSHAKE_BYTES);
    opened.setMaxBinaryMessageSize(HANDSHAKE_BYTES);
    // A host that is paused in a debugger is silent, and not gone.
    opened.setIdleTimeout(Duration.ZERO);
    afterPatience(
        () -> {
          if (client == null) {
            opened.disconnect();
          }
        });
    opened.demand();
  }

  @Override
  public void onWebSocketText(String text) {
    try {
      JsonNode frame = door.json().readTree(text);
      LiveClient attached = client;
      Handshake begun = handshake;
      if (attached != null) {
        attached.onFrame(this, frame, session()::demand);
      } else if (begun == null) {
        onHello(frame);
      } else {
        onAttach(begun, frame);
      }
    } catch (JacksonException | IllegalArgumentException _) {
      onGarbage();
    }
  }

  @Override
  public void onWebSocketBinary(ByteBuffer payload, Callback read) {
    read.succeed();
    onGarbage();
  }

  /** A close follows, whose status says all that matters. */
  @Override
  public void onWebSocketError(Throwable cause) {}

  @Override
  public void onWebSocketClose(int status, @Nullable String reason, Callback done) {
    LiveClient attached = client;
    if (attached != null) {
      if (status == StatusCode.MESSAGE_TOO_LARGE || status == StatusCode.BAD_PAYLOAD) {
        attached.onGarbage(this);
      }
      attached.onClosed(this);
    }
    done.succeed();
  }

  @Override
  public void send(String text) {
    session().sendText(text, Callback.NOOP);
  }

  @Override
  public void offer(String text) {
    if (unwrittenOffers.get() < MOST_UNWRITTEN_OFFERS) {
      unwrittenOffers.incrementAndGet();
      Runnable written = unwrittenOffers::decrementAndGet;
      session().sendText(text, Callback.from(written, _ -> written.run()));
    }
  }

  /** After what has been sent, unless the host does not read that. */
  @Override
  public void close() {
    Session open = session();
    open.close(StatusCode.NORMAL, null, Callback.from(open::disconnect, _ -> open.disconnect()));
    afterPatience(open::disconnect);
  }

  private void onHello(JsonNode hello) {
    if (hello.required("protocol").intValue() != Handshake.PROTOCOL) {
      refuse("this server speaks version " + Handshake.PROTOCOL + " of the protocol");
      return;
    }
    Handshake begun = Handshake.answering(hello, door.token(), door.port());
    handshake = begun;
    send(begun.challenge().toString());
    session().demand();
  }

  private void onAttach(Handshake begun, JsonNode attach) {
    if (!begun.accepts(attach)) {
      refuse("the secret is wrong");
      return;
    }
    HostInfo host = HostInfo.of(attach);
    long acknowledged = attach.required("ack").longValue();
    boolean approved = attach.required("approved").booleanValue();
    LiveClient found = door.hosts().clientFor(attach.path("session").asString(""), host);
    if (found == null) {
      refuse("it has " + Hosts.MOST + " live clients already");
      return;
    }
    session().setMaxTextMessageSize(door.messageBytes());
    client = found;
    found.attach(this, acknowledged, approved);
    if (!session().isOpen()) {
      found.onClosed(this);
    }
    session().demand();
  }

  private void onGarbage() {
    LiveClient attached = client;
    if (attached == null) {
      refuse("the handshake is malformed");
    } else {
      attached.onGarbage(this);
    }
  }

  private void refuse(String reason) {
    send(Wire.message("refused").put("reason", reason).toString());
    close();
  }

  private void afterPatience(Runnable action) {
    CompletableFuture.delayedExecutor(door.patience().toNanos(), TimeUnit.NANOSECONDS)
        .execute(action);
  }

  private Session session() {
    return Objects.requireNonNull(session);
  }
}
