package warden.server.clients.live;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class StudioInstallTest {
  private static final Path ACCOUNT = Path.of("/me");

  @Test
  void knowsStudiosFolderWhereThereIsOne() {
    assertEquals(
        Optional.of(Path.of("/local/Roblox/Plugins")),
        StudioPlugin.usualFolder("Windows 11", Map.of("LOCALAPPDATA", "/local"), ACCOUNT));
    assertEquals(
        Optional.of(Path.of("/me/AppData/Local/Roblox/Plugins")),
        StudioPlugin.usualFolder("Windows 11", Map.of(), ACCOUNT));
    assertEquals(
        Optional.of(Path.of("/me/Documents/Roblox/Plugins")),
        StudioPlugin.usualFolder("Mac OS X", Map.of(), ACCOUNT));
    assertEquals(Optional.empty(), StudioPlugin.usualFolder("Linux", Map.of(), ACCOUNT));
  }

  @Test
  void lunesRobloxLibraryReadsTheFile() throws IOException {
    TestBridge bridge = TestBridge.create(1, Duration.ofSeconds(1));
    Path folder = bridge.home().path();
    String script = StudioPlugin.setUp(bridge.home());
    Path model = StudioPlugin.write(script, folder);
    Path source = Files.writeString(folder.resolve("source"), script);
    String reader =
        """
        local fs, luau, roblox = require("@lune/fs"), require("@lune/luau"), require("@lune/roblox")
        local items = roblox.deserializeModel(fs.readFile([=[%s]=]))
        local script = items[1]
        luau.compile(script.Source)
        print(#items, script.ClassName, script.Name, script.Source == fs.readFile([=[%s]=]))
        """
            .formatted(model, source);

    try (LuneProcess lune = new LuneProcess(bridge, reader)) {
      assertTrue(lune.endsWithin(Duration.ofSeconds(60)));
      assertEquals("1 Script LuauWarden true", lune.log().strip());
    }
  }
}
