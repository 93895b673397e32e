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
      case CLAUDE_CODE -> account.named("CLAUDE_CONFIG_DIR", user).resolve(".claude.json");
      case CLAUDE_DESKTOP -> desktopFolder(account).resolve("claude_desktop_config.json");
      case CURSOR -> user.resolve(".cursor", "mcp.json");
      case VSCODE -> account.settings().resolve("Code", "User", "mcp.json");
      case CODEX -> account.named("CODEX_HOME", user.resolve(".codex")).resolve("config.toml");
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

  /** Windows gives the packaged app a private copy of the folder, which hides the usual one. */
  private static Path desktopFolder(Account account) {
    Path packaged =
        account.state().resolve("Packages/Claude_pzs8sxrjxfjjc/LocalCache/Roaming/Claude");
    return account.isOnWindows() && Files.isDirectory(packaged)
        ? packaged
        : account.settings().resolve("Claude");
  }
}
