package warden.server.clients.live.studio;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static warden.server.clients.live.TestBridge.entryOf;
import static warden.server.clients.live.TestBridge.eventually;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import warden.server.Agent;
import warden.server.clients.live.LiveClientContract;
import warden.server.clients.live.TestBridge;

/** The plugin file, as it is shipped, in edit mode. */
class StudioContractTest extends LiveClientContract {
  @AutoClose private Agent agent;
  @AutoClose private Place place;

  @BeforeAll
  void attach() throws IOException {
    TestBridge bridge = TestBridge.create(1, Duration.ofSeconds(15));
    agent = bridge.newAgent();
    place = new Place(bridge);
    place.edit.plugin.click(Place.ALLOW);
    TestBridge.select(agent, "studio-edit");
    eventually(() -> entryOf(agent, "studio-edit"), entry -> entry.get("approved").asBoolean());
  }

  @Override
  protected Agent agent() {
    return agent;
  }

  @AfterEach
  void nothingWentToStudiosOwnOutput() {
    List<String> written = place.output();
    place.edit.output.clear();
    assertEquals(List.of(), written);
  }
}
