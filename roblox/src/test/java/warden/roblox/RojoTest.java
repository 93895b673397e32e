package warden.roblox;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import warden.roblox.services.Side;

class RojoTest {
  private static final String LIST =
      "for _, d in game.ReplicatedStorage:GetDescendants() do print(d.ClassName, (d:GetFullName():sub(19))) end";

  @TempDir Path temp;
  private Folder folder;

  @BeforeEach
  void open() throws IOException {
    folder = new Folder(Files.createDirectory(temp.resolve("game")));
    project("\"ReplicatedStorage\": { \"$path\": \"src\" }", "");
  }

  private void project(String services, String settings) {
    folder.write(
        "default.project.json",
        "{ \"name\": \"Game\", "
            + settings
            + " \"tree\": { \"$className\": \"DataModel\", "
            + services
            + " } }");
  }

  @Test
  void makesInstancesOfFiles() {
    folder.write(
        "src/A.luau",
        "",
        "src/B.server.lua",
        "",
        "src/C.client.luau",
        "",
        "src/D/init.server.luau",
        "",
        "src/D/E.txt",
        "a\r\nb",
        "src/F/init.meta.json",
        "{\"className\": \"Configuration\"}",
        "src/G.model.json",
        "{\"ClassName\": \"Model\", \"Children\": [{\"Name\": \"H\", \"ClassName\": \"Part\"}]}",
        "src/I.json",
        "{}",
        "src/notes.md",
        "");
    assertEquals(
        """
        ModuleScript A
        Script B
        LocalScript C
        Script D
        StringValue D.E
        Configuration F
        Model G
        Part G.H
        ModuleScript I
        true""",
        folder.run(LIST + " print(game.ReplicatedStorage.D.E.Value == 'a\\nb')"));
  }

  @Test
  void readsDataModules() {
    folder.write(
        "src/j.json",
        "{\"a\": [1, null, \"é\"]}",
        "src/t.toml",
        "[x]\ny = true",
        "src/y.yaml",
        "- 1.5",
        "src/bad.json",
        "{\n,");
    assertEquals(
        "é true 1.5\nmain failed: job:1: cannot read src/bad.json: it is not valid JSON near line 2, column 1",
        folder.run(
            "local r = game.ReplicatedStorage print(require(r.j).a[3], require(r.t).x.y, require(r.y)[1]) require(r.bad)"));
  }

  @Test
  void setsPropertiesAttributesAndTags() {
    project(
        """
        "Workspace": { "$properties": { "Gravity": 10, "FilteringEnabled": true }, "Floor": {
          "$className": "Part",
          "$properties": { "Size": [1, 2, 3], "Material": "Wood", "Color": { "Color3uint8": [255, 0, 0] },
            "CFrame": { "CFrame": { "orientation": [[1, 0, 0], [0, 1, 0], [0, 0, 1]], "position": [4, 5, 6] } },
            "Tags": ["Lava"], "Transparency": "clear" },
          "$attributes": { "Damage": 5, "At": { "Vector3": [7, 8, 9] } } } }""",
        "");
    assertEquals(
        """
        warning: default.project.json: Floor.Transparency is left out: Unable to assign property Transparency. float expected, got string
        10 1, 2, 3 Enum.Material.Wood 1, 0, 0 4, 5, 6 true 5 7, 8, 9""",
        folder.run(
            "local f = workspace.Floor print(workspace.Gravity, f.Size, f.Material, f.Color, f.CFrame.Position, f:HasTag('Lava'), f:GetAttribute('Damage'), f:GetAttribute('At'))"));
  }

  @Test
  void loadsWallyPackagesAndNestedProjects() {
    project(
        "\"ReplicatedStorage\": { \"Packages\": { \"$path\": \"Packages\" }, \"Shared\": { \"$path\": \"src\" } }",
        "");
    folder.write(
        "Packages/Signal.lua", "return require(script.Parent._Index['me_signal@1.0.0']['signal'])",
        "Packages/_Index/me_signal@1.0.0/signal/default.project.json",
            "{\"name\": \"signal\", \"tree\": {\"$path\": \"lib\"}}",
        "Packages/_Index/me_signal@1.0.0/signal/lib/init.lua", "return script:GetFullName()",
        "src/Shop/init.luau",
            "return { require(script.Parent.Util), require('../Packages/Signal'), require('@self/Price') }",
        "src/Shop/Price.luau", "return require('@game/ReplicatedStorage/Shared/Util')",
        "src/Util.luau", "return 'util'");
    assertEquals(
        "util ReplicatedStorage.Packages._Index.me_signal@1.0.0.signal util\ntrue",
        folder.run(
            "local shop = require(game.ReplicatedStorage.Shared.Shop) print(unpack(shop)) print(shop == require('./src/Shop'))"));
  }

  @Test
  void aLibraryIsMountedInReplicatedStorage() {
    folder.write(
        "default.project.json",
        "{\"name\": \"Lib\", \"tree\": {\"$path\": \"src\"}}",
        "src/init.luau",
        "return script.Name");
    assertEquals("Lib", folder.run("print(require(game.ReplicatedStorage.Lib))"));
  }

  @Test
  void followsTheProjectsRules() {
    project(
        "\"ReplicatedStorage\": { \"$path\": \"src\" }",
        """
        "globIgnorePaths": ["**/*.spec.luau"], "emitLegacyScripts": false,
        "syncRules": [{ "pattern": "*.song.csv", "use": "text", "suffix": ".song.csv" }],""");
    folder.write("src/a.spec.luau", "", "src/b.client.luau", "", "src/c.song.csv", "");
    assertEquals(
        "Script b\nStringValue c\nEnum.RunContext.Client",
        folder.run(LIST + " print(game.ReplicatedStorage.b.RunContext)"));
  }

  @Test
  void readsWhatTheProjectNamesAndNothingElse() throws IOException {
    project(
        "\"ReplicatedStorage\": { \"$path\": \"src\", \"Shared\": { \"$path\": \"../shared\" } }",
        "");
    folder.write(
        "../shared/a.luau",
        "return 'named'",
        "../secret.luau",
        "return 'secret'",
        "src/b.rbxm",
        "");
    Files.createSymbolicLink(folder.root.resolve("src/link.luau"), temp.resolve("secret.luau"));
    Files.createSymbolicLink(folder.root.resolve("src/loop"), folder.root.resolve("src"));
    assertEquals(
        """
        warning: src/b.rbxm is left out: binary and XML models are not read
        warning: src/link.luau leads outside the project, and cannot be read
        warning: cannot read src: it contains itself, or lies too deep
        Folder Shared
        ModuleScript Shared.a
        named false""",
        folder.run(LIST + " print(require('../shared/a'), (pcall(require, '../secret')))"));
  }

  @Test
  void aNewJobSeesAddedAndDeletedFiles() throws IOException {
    folder.write(
        "src/All/init.luau",
        "return #script:GetChildren()",
        "src/All/a.luau",
        "return 1",
        "src/keep.luau",
        "return {}");
    folder.run(
        "local r = game.ReplicatedStorage getgenv().kept = require(r.keep) require(r.All) Instance.new('Part', r) r.All.ChildAdded:Connect(print)");

    folder.write("src/All/b.luau", "return 1");
    assertEquals(
        "2 true Part\nb",
        folder.run(
            "local r = game.ReplicatedStorage print(require(r.All), require(r.keep) == kept, r.Part)"));
    assertEquals(List.of("src/All/init.luau"), folder.reloaded);

    Files.delete(folder.root.resolve("src/All/a.luau"));
    assertEquals("1", folder.run("print(require(game.ReplicatedStorage.All))"));
  }

  @Test
  void aBrokenProjectFileIsReportedAndCanBeMended() {
    folder.write("default.project.json", "{\n\"tree\": ", "src/a.luau", "return 1");
    assertEquals(
        "main failed: job:1: cannot read default.project.json: it is not valid JSON near line 2, column 9",
        folder.run("return game"));

    project("\"ReplicatedStorage\": { \"$path\": \"src\" }", "");
    assertEquals("ModuleScript a", folder.run(LIST));

    folder.write("default.project.json", "{}");
    assertEquals(
        "warning: cannot read default.project.json: it has no \"tree\"; the instances stay as they were\nModuleScript a",
        folder.run(LIST));
  }

  @Test
  void aCloneIsAModuleOfItsOwn() {
    folder.write("src/m.luau", "return { script }");
    assertEquals(
        "true false return { script }\nmade",
        folder.run(
            """
            local original = game.ReplicatedStorage.m
            local clone = original:Clone()
            print(require(clone)[1] == clone, require(clone) == require(original), clone.Source)
            local made = Instance.new("ModuleScript")
            made.Source = "return 'made'"
            print(require(made))"""));
  }

  @Test
  void aTestRunnerCanAskForAScriptsFile() {
    folder.write("src/a.spec.luau", "");
    assertEquals(
        "src/a.spec.luau",
        folder.run(
            "print(game:GetService('CoreScriptSyncService'):GetScriptFilePath(game.ReplicatedStorage['a.spec']))"));
  }

  @Test
  void signalsFollowTheProjectUnlessAnOptionSaysOtherwise() {
    project("\"Workspace\": { \"$properties\": { \"SignalBehavior\": \"Immediate\" } }", "");
    String code =
        """
        local part = Instance.new("Part", workspace)
        part.Destroying:Connect(function() print("handler", part.Parent) end)
        part:Destroy()
        print("after")""";
    assertEquals("handler Workspace\nafter", folder.run(code));
    assertEquals(
        "after\nhandler nil",
        new Folder(folder.root, new SandboxOptions(false, folder.root, Side.SERVER, false))
            .run(code));
  }
}
