package warden.server.home;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HomeTest {
  @TempDir private Path folder;

  @ParameterizedTest
  @CsvSource({
    "Linux, WARDEN_HOME, given",
    "Linux, XDG_STATE_HOME, given/luau-warden",
    "Linux, HOME, given/.local/state/luau-warden",
    "Linux, OTHER, account/.local/state/luau-warden",
    "Mac OS X, XDG_STATE_HOME, account/Library/Application Support/luau-warden",
    "Windows 11, LOCALAPPDATA, given/luau-warden",
    "Windows 11, HOME, account/AppData/Local/luau-warden"
  })
  void itIsThePlatformsStateFolderUnlessChosen(String system, String variable, String expected) {
    Map<String, String> environment = Map.of(variable, folder.resolve("given").toString());
    assertEquals(
        folder.resolve(expected),
        Home.of(new Account(environment, system, folder.resolve("account"))).path());
  }

  @Test
  void whatItMakesIsForItsOwnerAlone() throws IOException {
    assumeTrue(folder.getFileSystem().supportedFileAttributeViews().contains("posix"));
    Home home = new Home(folder.resolve("home"));
    home.createFile("inner/file").close();
    assertEquals("rwx------", modeOf(home.path()));
    assertEquals("rwx------", modeOf(home.path().resolve("inner")));
    assertEquals("rw-------", modeOf(home.path().resolve("inner/file")));
  }

  private static String modeOf(Path path) throws IOException {
    return PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
  }
}
