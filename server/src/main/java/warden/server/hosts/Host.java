package warden.server.hosts;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import warden.server.home.Account;

/** An MCP host: where it keeps the servers of all of a user's projects, and in what shape. */
public enum Host {
  CLAUDE_CODE("Claude Code"),
  CLAUDE_DESKTOP("Claude Desktop"),
  CURSOR("Cursor"),
  VSCODE("VS Code"),
  CODEX("Codex");

  private final String title;

  Host(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }

  public String commandName() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public Path file(Account account) {
    Path user = account.folder();
    return switch (this) {
      case CLAUDE_CODE -> moved(account, "CLAUDE_CONFIG_DIR", user).resolve(".claude.json");
      case CLAUDE_DESKTOP -> desktopFile(account);
      case CURSOR -> user.resolve(".cursor", "mcp.json");
      case VSCODE -> account.settings().resolve("Code", "User", "mcp.json");
      case CODEX -> moved(account, "CODEX_HOME", user.resolve(".codex")).resolve("config.toml");
    };
  }

  /** The key under which servers are listed by name. */
  String section() {
    return switch (this) {
      case CLAUDE_CODE, CLAUDE_DESKTOP, CURSOR -> "mcpServers";
      case VSCODE -> "servers";
      case CODEX -> "mcp_servers";
    };
  }

  boolean namesTheTransport() {
    return this != CLAUDE_DESKTOP && this != CODEX;
  }

  Format format() {
    return this == CODEX ? new TomlFormat() : new JsonFormat();
  }

  /** Unlike the system's variables, a host's may hold a relative path. */
  private static Path moved(Account account, String variable, Path usual) {
    String given = account.environment().getOrDefault(variable, "");
    return given.isEmpty() ? usual : Path.of(given).toAbsolutePath();
  }

  /**
   * Windows gives the packaged app a private folder, whose files hide the usual ones. A new file
   * there must not hide the servers that the user already has.
   */
  private static Path desktopFile(Account account) {
    String name = "claude_desktop_config.json";
    Path usual = account.settings().resolve("Claude", name);
    Path folder =
        account.state().resolve("Packages/Claude_pzs8sxrjxfjjc/LocalCache/Roaming/Claude");
    Path packaged = folder.resolve(name);
    boolean isRead = Files.exists(packaged) || (Files.isDirectory(folder) && !Files.exists(usual));
    return account.isOnWindows() && isRead ? packaged : usual;
  }
}
