package warden.server.tools;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.HeapPool;
import warden.server.clients.Client;
import warden.server.clients.ClientRegistry;
import warden.server.clients.embedded.EmbeddedClient;
import warden.server.clients.embedded.EmbeddedOptions;

/** Starts a server's embedded clients, which all draw on one pool of memory. */
public final class EmbeddedClients {
  /** The id of the one that always exists. */
  public static final String FIRST = "embedded";

  public static final int DEFAULT_MOST = 256;

  private final HeapPool memory = HeapPool.ofJvm();
  private final EmbeddedOptions defaults;
  private final int most;
  private final ClientRegistry registry;
  private long lastNumber = 1;

  /** Starts the first, which counts towards {@code most}. */
  public EmbeddedClients(EmbeddedOptions defaults, int most) {
    this.defaults = defaults;
    this.most = most;
    this.registry = new ClientRegistry(new EmbeddedClient(FIRST, defaults, memory));
  }

  public ClientRegistry registry() {
    return registry;
  }

  EmbeddedOptions defaults() {
    return defaults;
  }

  /** Throws a {@link Refusal} if there are too many, or the name is taken. */
  synchronized Client create(@Nullable String name, EmbeddedOptions options) {
    if (registry.all().stream().filter(EmbeddedClient.class::isInstance).count() >= most) {
      throw new Refusal(
          "There are already %s embedded clients, which is the limit (--max-clients). Remove one"
                  .formatted(most)
              + " with reset-client and \"remove\": true.");
    }
    Client client = new EmbeddedClient(name == null ? unusedName() : name, options, memory);
    if (!registry.add(client)) {
      client.close();
      throw new Refusal(
          "A client named \"%s\" exists already. Choose another name, or clear it with reset-client."
              .formatted(client.id()));
    }
    return client;
  }

  /** How a client is set up and what it can do, as replies give it. */
  static Map<String, Object> capabilitiesOf(Client client) {
    Map<String, Object> capabilities = new LinkedHashMap<>();
    capabilities.put("threadContext", client.defaultThreadContext());
    if (client instanceof EmbeddedClient embedded) {
      EmbeddedOptions options = embedded.options();
      capabilities.put("anyThreadContext", true);
      capabilities.put("roblox", !options.plain());
      capabilities.put(
          "clock", ValueType.nameOf(options.virtualClock() ? ClockKind.VIRTUAL : ClockKind.REAL));
      if (!options.plain()) {
        capabilities.put("side", ValueType.nameOf(options.side()));
      }
      if (options.project() != null) {
        capabilities.put("project", Excerpt.of(options.project().toString(), 1000));
      }
    }
    return capabilities;
  }

  private String unusedName() {
    String name;
    do {
      name = FIRST + "-" + ++lastNumber;
    } while (registry.find(name) != null);
    return name;
  }
}
