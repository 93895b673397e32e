package warden.roblox;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import warden.roblox.services.Side;
import warden.roblox.services.WardenLibrary;

class WardenLibraryTest {
  @Test
  void theReferenceAndTheDocsDescribeEveryFunction() throws IOException {
    String docs = Files.readString(Path.of("../docs/roblox.md"));
    Rig rig = new Rig();
    rig.spawn("test", "for name in warden do print(name) end");
    assertTrue(rig.log.contains("addPlayer"));
    for (String name : rig.log) {
      assertTrue(WardenLibrary.REFERENCE.contains("\nwarden." + name + "("), name);
      assertTrue(docs.contains("`" + name + "("), name);
    }
  }

  @Test
  void theDocsExampleSuppliesWhatIsNotEmulated() throws IOException {
    String example = Files.readString(Path.of("../docs/roblox.md")).split("```(luau)?", -1)[3];
    Rig rig = new Rig();
    rig.spawn(
        "test",
        example
            + "print(game:GetService('MarketplaceService'):UserOwnsGamePassAsync(7, 1),"
            + " workspace.CurrentCamera.ViewportSize.X)");
    assertEquals(List.of("true\t1280"), rig.log);
  }

  @Test
  void aPlainSandboxHasNone() {
    Rig rig = new Rig(new SandboxOptions(true, null, Side.SERVER, null));
    rig.spawn("test", "print(warden, Game)");
    assertEquals(List.of("nil\tnil"), rig.log);
  }
}
