package warden.server.hosts;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static warden.server.Expect.assertMentions;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import warden.server.home.Account;
import warden.server.home.Home;

class HostSettingsTest {
  private static final Launch LAUNCH =
      new Launch("C:\\Zoë's Tools\\java.exe", List.of("-jar", "a b.jar"), Map.of("A", "b"));

  @TempDir private Path folder;

  @ParameterizedTest
  @EnumSource
  void aNewFileIsMadeOnce(Host host) throws IOException {
    Path file = folder.resolve("new folder", "settings");
    assertTrue(SettingsFile.add(entry(host), file));
    assertEntry(host, Files.readString(file));
    assertFalse(SettingsFile.add(entry(host), file));
  }

  @Test
  void onlyTheEntryIsAddedToJson() throws IOException {
    String head = "\uFEFF// mine\r\n{\r\n\t\"n\": 1.50,\r\n\t\"servers\": {";
    String tail = "\r\n\t\t/* é */ \"other\": {},\r\n\t},\r\n}";
    String added =
        """

        \t\t"luau-warden": {
        \t\t\t"type": "stdio",
        \t\t\t"command": "w",
        \t\t\t"args": []
        \t\t},\
        """;
    Path file = Files.writeString(folder.resolve("mcp.json"), head + tail);
    SettingsFile.add(
        new ServerEntry(Host.VSCODE, new Launch("w", List.of(), Map.of()), List.of()), file);
    assertEquals(head + added.replace("\n", "\r\n") + tail, Files.readString(file));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "// kept",
        "{ // kept\n}",
        "{\"mcpServers\":{\"luau-warden\":{\"command\":\"old\"/* kept */,\"args\":[\"x\"],\"env\":{\"kept\":\"\"}}}}",
        "{\"projects\":{\"mcpServers\":{\"luau-warden\":\"kept\"}}}"
      })
  void jsonOfAnyShapeIsUpdated(String text) throws IOException {
    assertUpdates(Host.CURSOR, text);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "model = 'x' # kept",
        "[mcp_servers.other]\r\ncommand = 'old' # kept\r\n",
        "[mcp_servers.a]\ncommand = 'old'\n[mcp_servers.\"luau-warden\"]\ncommand = \"old\" # kept\nargs = [\n'x',\n]\n[mcp_servers.luau-warden.env]\nkept = ''",
        "kept = '''\n[mcp_servers.luau-warden]\ncommand = 'x'\n'''\n",
        "[mcp_servers]\nluau-warden = { command = 'old', env = {} } # kept",
        "mcp_servers = { kept = { command = 'old' } }",
        "mcp_servers.luau-warden.command = 'old' # kept"
      })
  void tomlOfAnyShapeIsUpdated(String text) throws IOException {
    assertUpdates(Host.CODEX, text);
  }

  @Test
  void anEntryKeepsItsOptionsUnlessOthersAreGiven() throws IOException {
    String first = new ServerEntry(Host.CODEX, LAUNCH, List.of("--read-only")).addTo("");
    assertEquals(first, entry(Host.CODEX).addTo(first));
    String second = new ServerEntry(Host.CODEX, LAUNCH, List.of("--plain")).addTo(first);
    assertEquals(first.replace("--read-only", "--plain"), second);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          CURSOR | {"a":                                     | not valid JSON
          CURSOR | {} {}                                     | not valid JSON
          CURSOR | {"a":1,"a":2}                             | repeats a key
          CURSOR | []                                        | an object
          CURSOR | {"mcpServers":[]}                         | mcpServers
          CURSOR | {"mcpServers":{"luau-warden":{"url":""}}} | over HTTP
          CODEX  | a = = 1                                   | not valid TOML
          """)
  void whatCannotBeUnderstoodIsLeftAlone(Host host, String text, String cause) throws IOException {
    Path file = Files.writeString(folder.resolve("settings"), text);
    assertRefused(host, file, cause);
    assertEquals(text, Files.readString(file));
    assertRefused(host, Files.writeString(file, text, UTF_16), "UTF-8");
    assertEquals(List.of("settings"), List.of(folder.toFile().list()));
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void linksAndPermissionsStay() throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("real"));
    Path real = folder.resolve("real");
    SettingsFile.add(entry(Host.CURSOR), link);
    assertEquals("rw-------", PosixFilePermissions.toString(Files.getPosixFilePermissions(real)));
    Files.writeString(real, "{}");
    Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-rw----"));
    SettingsFile.add(entry(Host.CURSOR), link);
    assertTrue(Files.isSymbolicLink(link));
    assertEntry(Host.CURSOR, Files.readString(real));
    assertEquals("rw-rw----", PosixFilePermissions.toString(Files.getPosixFilePermissions(real)));
    assertRefused(Host.CURSOR, Files.createSymbolicLink(folder.resolve("a"), Path.of("a")), "loop");
  }

  @ParameterizedTest
  @CsvSource({
    "CLAUDE_CODE, Linux, , .claude.json",
    "CLAUDE_CODE, Linux, CLAUDE_CONFIG_DIR, set/.claude.json",
    "CLAUDE_DESKTOP, Mac OS X, , Library/Application Support/Claude/claude_desktop_config.json",
    "CLAUDE_DESKTOP, Windows 11, APPDATA, set/Claude/claude_desktop_config.json",
    "CURSOR, Windows 11, USERPROFILE, set/.cursor/mcp.json",
    "VSCODE, Linux, , .config/Code/User/mcp.json",
    "VSCODE, Linux, XDG_CONFIG_HOME, set/Code/User/mcp.json",
    "VSCODE, Windows 11, , AppData/Roaming/Code/User/mcp.json",
    "CODEX, Mac OS X, HOME, set/.codex/config.toml",
    "CODEX, Linux, CODEX_HOME, set/config.toml"
  })
  void eachHostHasItsPlace(Host host, String system, String variable, String file) {
    Map<String, String> environment =
        variable == null ? Map.of() : Map.of(variable, folder.resolve("set").toString());
    assertEquals(folder.resolve(file), host.file(new Account(environment, system, folder)));
  }

  @Test
  void thePackagedClaudeDesktopHasAFolderOfItsOwn() throws IOException {
    Path own =
        folder.resolve("AppData/Local/Packages/Claude_pzs8sxrjxfjjc/LocalCache/Roaming/Claude");
    Files.createDirectories(own);
    Account account = new Account(Map.of(), "Windows 11", folder);
    assertEquals(own, Host.CLAUDE_DESKTOP.file(account).getParent());

    Path usual = Files.createDirectories(folder.resolve("AppData/Roaming/Claude"));
    Files.createFile(usual.resolve("claude_desktop_config.json"));
    assertEquals(usual, Host.CLAUDE_DESKTOP.file(account).getParent());
    Files.createFile(own.resolve("claude_desktop_config.json"));
    assertEquals(own, Host.CLAUDE_DESKTOP.file(account).getParent());
  }

  @Test
  void aHostsOwnVariableMayBeRelative() {
    Account account = new Account(Map.of("CODEX_HOME", "here"), "Linux", folder);
    assertEquals(Path.of("here/config.toml").toAbsolutePath(), Host.CODEX.file(account));
  }

  @Test
  void aHostStartsTheServerAsTheUserDid() {
    Properties jvm = new Properties();
    jvm.putAll(Map.of("java.home", "jdk", "java.class.path", "a b.jar"));
    Account account = new Account(Map.of(), "Windows 11", folder);
    List<String> jar = List.of("-jar", Path.of("a b.jar").toAbsolutePath().toString());
    assertEquals(
        new Launch(Path.of("jdk/bin/java.exe").toString(), jar, Map.of()),
        Launch.like(jvm, account, new Home(folder)));
    jvm.put("warden.launcher", "/a b/warden");
    assertEquals(
        new Launch(
            "cmd.exe", List.of("/d", "/c", "call", "/a b/warden"), Map.of("JAVA_HOME", "jdk")),
        Launch.like(jvm, account, new Home(folder)));
    Account linux = new Account(Map.of(), "Linux", folder);
    assertEquals(
        new Launch("/a b/warden", List.of(), Map.of("JAVA_HOME", "jdk")),
        Launch.like(jvm, linux, new Home(folder)));
    jvm.put("java.home", "/a b/runtime");
    assertEquals(
        new Launch("/a b/warden", List.of(), Map.of()), Launch.like(jvm, linux, new Home(folder)));
  }

  private static ServerEntry entry(Host host) {
    return new ServerEntry(host, LAUNCH, List.of());
  }

  private static void assertUpdates(Host host, String text) throws IOException {
    String updated = entry(host).addTo(text);
    assertEntry(host, updated);
    assertEquals(text.split("kept", -1).length, updated.split("kept", -1).length, updated);
    assertEquals(updated, entry(host).addTo(updated));
  }

  private static void assertEntry(Host host, String text) {
    JsonNode entry = host.format().read(text).path(host.section()).path("luau-warden");
    assertEquals(LAUNCH.command(), entry.path("command").asString());
    assertEquals("[\"-jar\",\"a b.jar\"]", entry.path("args").toString());
    assertEquals("b", entry.at("/env/A").asString());
  }

  private static void assertRefused(Host host, Path file, String cause) {
    assertMentions(
        assertThrows(IOException.class, () -> SettingsFile.add(entry(host), file)).getMessage(),
        cause);
  }
}
