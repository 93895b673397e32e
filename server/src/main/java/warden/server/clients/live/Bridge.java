package warden.server.clients.live;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import warden.roblox.project.FileErrors;
import warden.server.clients.ClientRegistry;
import warden.server.home.Home;
import warden.server.home.Secret;
import warden.server.jobs.JobLimits;

/** Lets live hosts attach, from when the user has set a connector up. */
public final class Bridge implements AutoCloseable {
  public enum State {
    OFF,
    STARTING,
    LISTENING,
    FAILED
  }

  /** {@code port} counts while it listens; at other times {@code detail} says why it does not. */
  public record Status(State state, int port, String detail) {}

  /** Loading Jetty would take a core from the server's first reply. */
  private static final Duration FIRST_LOOK = Duration.ofMillis(250);

  private static final Duration BETWEEN_LOOKS = Duration.ofMillis(500);

  private final Home home;
  private final ClientRegistry clients;
  private final JobLimits limits;
  private final Thread starter = Thread.ofPlatform().name("bridge").daemon().unstarted(this::start);
  private volatile @Nullable Status status;
  private volatile boolean closed;
  private volatile @Nullable Listener listener;

  public Bridge(Home home, ClientRegistry clients, JobLimits limits) {
    this.home = home;
    this.clients = clients;
    this.limits = limits;
    starter.start();
  }

  public Status status() {
    Status known = status;
    if (known != null) {
      return known;
    }
    if (isSetUp()) {
      LockSupport.unpark(starter);
      return new Status(State.STARTING, 0, "Ask again in a moment.");
    }
    return new Status(
        State.OFF,
        0,
        "No connector is set up. The user can run `warden install studio` or `warden connector"
            + " lune`.");
  }

  @Override
  public void close() {
    closed = true;
    LockSupport.unpark(starter);
    Listener open = listener;
    if (open != null) {
      open.close();
    }
  }

  private boolean isSetUp() {
    return Files.exists(BridgeSettings.file(home));
  }

  private void start() {
    LockSupport.parkNanos(FIRST_LOOK.toNanos());
    while (!closed && listener == null) {
      status = isSetUp() ? listen() : null;
      if (listener == null) {
        LockSupport.parkNanos(BETWEEN_LOOKS.toNanos());
      }
    }
    if (closed) {
      close();
    }
  }

  private Status listen() {
    try {
      BridgeSettings settings = BridgeSettings.read(home);
      String token = Secret.of(home).token(Handshake.PURPOSE);
      Listener open = Listener.open(settings, token, clients, limits);
      listener = open;
      if (open != null) {
        return new Status(State.LISTENING, open.port(), "");
      }
      return failed(
          "Its ports %s are all taken. It starts when one is free; %s sets them."
              .formatted(settings.ports(), BridgeSettings.file(home)));
    } catch (IOException failure) {
      return failed(
          "Cannot use the settings or the secret in %s: %s."
              .formatted(home.path(), FileErrors.describe(failure)));
    }
  }

  private static Status failed(String detail) {
    return new Status(State.FAILED, 0, detail);
  }
}
