package warden.server.clients.live;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.function.Supplier;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;
import warden.server.Agent;
import warden.server.cli.TestServer;
import warden.server.home.Home;
import warden.server.home.Secret;

/** A home in which a connector is set up, with free ports of its own. */
public record TestBridge(Home home, BridgeSettings settings) {
  public static final Duration BUDGET = Duration.ofMillis(200);

  private static final Duration PATIENCE = Duration.ofSeconds(30);

  public static TestBridge create(int ports, Duration grace) {
    TestBridge bridge = notSetUp(ports, grace);
    bridge.setUp();
    return bridge;
  }

  static TestBridge notSetUp(int ports, Duration grace) {
    while (true) {
      // Below the ports that the system hands out, so that they stay free.
      int first = ThreadLocalRandom.current().nextInt(20_000, 30_000);
      BridgeSettings settings = new BridgeSettings(first, ports, grace, BUDGET);
      if (settings.ports().stream().allMatch(TestBridge::isFree)) {
        return new TestBridge(TestServer.newHome(), settings);
      }
    }
  }

  void setUp() {
    try {
      settings.saveIfAbsent(home);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  /** A server whose bridge listens. */
  public Agent newAgent() {
    Agent agent = new Agent(home);
    awaitBridge(agent, "listening");
    return agent;
  }

  String token() throws IOException {
    return Secret.of(home).token(Handshake.PURPOSE);
  }

  static JsonNode awaitBridge(Agent agent, String state) {
    return eventually(
        () -> agent.call("list-clients", "{}").get("bridge"),
        bridge -> bridge.get("state").asString().equals(state));
  }

  /** Waits until the client is connected, and makes it the active one. */
  public static void select(Agent agent, String id) {
    eventually(() -> entryOf(agent, id), entry -> entry.path("connected").asBoolean(false));
    agent.call("select-client", "{client: '%s'}", id);
  }

  /** The client as list-clients has it, or a missing node. */
  public static JsonNode entryOf(Agent agent, String id) {
    return agent
        .call("list-clients", "{}")
        .get("clients")
        .valueStream()
        .filter(entry -> entry.get("id").asString().equals(id))
        .findFirst()
        .orElse(MissingNode.getInstance());
  }

  public static <T> T eventually(Supplier<T> look, Predicate<T> holds) {
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    while (true) {
      T seen = look.get();
      if (holds.test(seen)) {
        return seen;
      }
      assertTrue(System.nanoTime() - deadline < 0, () -> "still " + seen);
      LockSupport.parkNanos(10_000_000);
    }
  }

  static ServerSocket occupy(int port) throws IOException {
    return new ServerSocket(port, 50, InetAddress.getLoopbackAddress());
  }

  private static boolean isFree(int port) {
    try (ServerSocket _ = occupy(port)) {
      return true;
    } catch (IOException taken) {
      return false;
    }
  }
}
