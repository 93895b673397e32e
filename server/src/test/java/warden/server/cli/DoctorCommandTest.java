package warden.server.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static warden.server.Expect.assertMentions;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import warden.server.clients.live.BridgeSettings;
import warden.server.clients.live.StudioPlugin;
import warden.server.home.Home;
import warden.server.home.Secret;

class DoctorCommandTest {
  @TempDir private Path folder;

  private Home home = TestServer.newHome();
  private int port;

  @Test
  void aNewUserHasNoProblemAndGetsNoSecret() throws Exception {
    assertMentions(doctor(0), "ok JDK", "ok Home", "note Plugin", "note Project", "install studio");
    assertFalse(Files.exists(Secret.file(home)));
  }

  @Test
  void aHomeOrSecretThatIsUnfitIsAProblem() throws Exception {
    home.createFile("secret").close();
    assertMentions(doctor(1), "problem Home", "damaged");
    home = new Home(Files.createFile(folder.resolve("file")));
    assertMentions(doctor(1), "problem Home", "WARDEN_HOME");
  }

  @Test
  void takenPortsAndAStalePluginAreFound() throws Exception {
    try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = taken.getLocalPort();
      new BridgeSettings(port, 1, Duration.ofSeconds(1), Duration.ofSeconds(1)).saveIfAbsent(home);
      StudioPlugin.write(StudioPlugin.setUp(home), folder);
      assertMentions(doctor(1), "note HTTP port", "problem Bridge ports", "ok Plugin");
    }
    Files.delete(Secret.file(home));
    Secret.of(home);
    assertMentions(doctor(1), "ok HTTP port", "ok Bridge ports", "problem Plugin");
  }

  @Test
  void theProjectIsMounted() throws Exception {
    Path file = folder.resolve("default.project.json");
    String tree =
        "{\"name\":\"a\",\"tree\":{\"$className\":\"DataModel\",\"Workspace\":{\"$path\":\"src\"}}}";
    Files.writeString(file, "{ ?");
    assertMentions(doctor(1, "--project=" + folder), "problem Project", "not valid JSON");
    Files.writeString(file, tree);
    assertMentions(doctor(1, "--project=" + folder), "problem Project", "src");
    Files.createDirectory(folder.resolve("src"));
    assertMentions(doctor(0, "--project=" + folder), "ok Project");
  }

  /** Its report, without the padding. */
  private String doctor(int status, String... more) throws InterruptedException {
    String[] arguments =
        Stream.concat(
                Stream.of("doctor", "--port=" + port, "--plugin-dir=" + folder), Stream.of(more))
            .toArray(String[]::new);
    ByteArrayOutputStream written = new ByteArrayOutputStream();
    Streams streams = new Streams(InputStream.nullInputStream(), written, written);
    assertEquals(status, Main.run(streams, home, arguments), () -> written.toString(UTF_8));
    return written.toString(UTF_8).replaceAll(" +", " ");
  }
}
