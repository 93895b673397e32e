package warden.server.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static warden.server.Expect.assertMentions;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import warden.server.clients.live.BridgeSettings;
import warden.server.home.Home;
import warden.server.tools.Json;

class InstallCommandTest {
  @TempDir private Path folder;

  private final Home home = TestServer.newHome();

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void writesOnePrivateFileHoweverOftenItRuns() throws Exception {
    Path plugins = folder.resolve("My Plugins");
    Path file = plugins.resolve("LuauWarden.rbxmx");
    assertMentions(warden(0, "install", "studio", "--dir", plugins.toString()), file.toString());
    String first = Files.readString(file);
    Files.writeString(file, "an older plugin");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r--r--"));

    warden(0, "install", "studio", "--dir", plugins.toString());

    assertEquals(first, Files.readString(file));
    assertEquals("rw-------", PosixFilePermissions.toString(Files.getPosixFilePermissions(file)));
    try (Stream<Path> files = Files.list(plugins)) {
      assertEquals(List.of(file), files.toList());
    }
    assertTrue(Files.exists(BridgeSettings.file(home)));
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void asksForTheFolderWhereStudioHasNone() throws Exception {
    assertMentions(warden(1, "install", "studio"), "Linux", "--dir");
    assertFalse(Files.exists(home.path()));
  }

  @Test
  void explainsWhatIsWrong() throws Exception {
    Path file = Files.createFile(folder.resolve("file"));
    assertMentions(warden(1, "install", "studio", "--dir", file.toString()), "is not a folder");
    assertMentions(warden(2, "install"), "Missing");
    assertMentions(warden(2, "install", "stduio"), "stduio", "studio");
  }

  @Test
  void aHostGetsTheOptionsOfTheWholeCommandLine() throws Exception {
    Path file = folder.resolve("my settings.json");
    String[] line = {
      "--read-only",
      "--max-clients=3",
      "install",
      "cursor",
      "--project=src",
      "--allow=src",
      "--file=" + file
    };
    assertMentions(warden(0, line), "Added", "Restart Cursor");
    assertMentions(warden(0, line), "already");
    String src = Path.of("src").toAbsolutePath().toString();
    List<String> arguments =
        Json.MAPPER
            .readTree(file)
            .at("/mcpServers/luau-warden/args")
            .valueStream()
            .skip(2)
            .map(word -> word.asString())
            .toList();
    assertEquals(
        List.of("--read-only", "--max-clients", "3", "--project", src, "--allow", src), arguments);
  }

  @Test
  void printingOrRefusingChangesNothing() throws Exception {
    Path file = Files.writeString(folder.resolve("config.toml"), "?");
    assertMentions(
        warden(0, "install", "codex", "--print", "--file=" + file), "[mcp_servers.luau-warden]");
    assertMentions(warden(1, "install", "codex", "--file=" + file), "not valid TOML", "--print");
    assertEquals("?", Files.readString(file));
  }

  /** All that the command writes. */
  private String warden(int status, String... arguments) throws InterruptedException {
    ByteArrayOutputStream written = new ByteArrayOutputStream();
    Streams streams = new Streams(InputStream.nullInputStream(), written, written);
    assertEquals(status, Main.run(streams, home, arguments), () -> written.toString(UTF_8));
    return written.toString(UTF_8);
  }
}
