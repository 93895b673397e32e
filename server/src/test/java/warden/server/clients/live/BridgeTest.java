package warden.server.clients.live;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static warden.server.Expect.assertFields;
import static warden.server.Expect.assertMentions;
import static warden.server.clients.live.TestBridge.awaitBridge;

import java.io.IOException;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import warden.server.Agent;

/** When the bridge listens, and what it says when it cannot. */
class BridgeTest {
  private final TestBridge bridge = TestBridge.notSetUp(1, Duration.ofSeconds(15));
  private final int port = bridge.settings().firstPort();

  @Test
  void aRunningServerNoticesThatAConnectorIsSetUp() throws IOException {
    try (Agent agent = new Agent(bridge.home())) {
      assertMentions(awaitBridge(agent, "off").get("detail").asString(), "connector lune");
      bridge.setUp();
      assertEquals(port, awaitBridge(agent, "listening").get("port").asInt());
    }
  }

  @Test
  void takenPortsAreNamedAndHarmNothingElse() throws IOException {
    bridge.setUp();
    ServerSocket taken = TestBridge.occupy(port);
    try (taken;
        Agent agent = new Agent(bridge.home())) {
      assertMentions(awaitBridge(agent, "failed").get("detail").asString(), "" + port, "taken");
      assertFields("{result: 1}", agent.run("return 1"));

      taken.close();

      awaitBridge(agent, "listening");
    }
  }

  @Test
  void unfitSettingsAreNamed() throws IOException {
    bridge.setUp();
    Files.writeString(BridgeSettings.file(bridge.home()), "portCount=many");
    try (Agent agent = new Agent(bridge.home())) {
      assertMentions(awaitBridge(agent, "failed").get("detail").asString(), "portCount", "1 to 5");
    }
  }

  @Test
  void settingUpAgainKeepsTheSettings() throws IOException {
    bridge.setUp();
    assertMentions(ConnectorScript.setUp(bridge.home(), "lune/Main"), "ports = { " + port + " }");
    assertEquals(bridge.settings(), BridgeSettings.read(bridge.home()));
  }
}
