package warden.server.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static warden.server.Expect.assertMentions;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import warden.server.clients.live.BridgeSettings;
import warden.server.home.Home;
import warden.server.home.Secret;

class ConnectorCommandTest {
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();

  @TempDir private Path folder;

  private int connector(Home home, String host) {
    Streams streams = new Streams(InputStream.nullInputStream(), out, err);
    return new WardenCommand(streams, home).parser().execute("connector", host);
  }

  @Test
  void printsTheScriptAndSetsTheBridgeUp() throws IOException {
    Home home = new Home(folder);

    assertEquals(0, connector(home, "lune"));

    assertMentions(out.toString(UTF_8), Secret.of(home).token("bridge"), "ports = { 7352, ");
    assertFalse(out.toString(UTF_8).contains(Secret.of(home).token("http")));
    assertTrue(Files.exists(BridgeSettings.file(home)));
  }

  @Test
  void anotherHostIsRefusedAndSetsNothingUp() {
    assertEquals(2, connector(new Home(folder), "studio"));
    assertMentions(err.toString(UTF_8), "install studio");
    assertFalse(Files.exists(BridgeSettings.file(new Home(folder))));
  }

  @Test
  void aHomeThatCannotBeUsedIsNamed() throws IOException {
    Path file = Files.createFile(folder.resolve("file"));
    assertEquals(1, connector(new Home(file), "lune"));
    assertMentions(err.toString(UTF_8), "is not a folder");
    assertEquals(0, out.size());
  }
}
