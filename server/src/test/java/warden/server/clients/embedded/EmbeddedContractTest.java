package warden.server.clients.embedded;

import org.junit.jupiter.api.AutoClose;
import warden.server.Agent;
import warden.server.clients.ClientContract;

class EmbeddedContractTest extends ClientContract {
  @AutoClose private final Agent agent = new Agent();

  @Override
  protected Agent agent() {
    return agent;
  }
}
