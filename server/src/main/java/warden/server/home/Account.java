package warden.server.home;

import java.nio.file.Path;
import java.util.Map;

/**
 * Where a system keeps a user's files.
 *
 * @param system as in the property {@code os.name}
 * @param registered the folder that the system has on record for the user
 */
public record Account(Map<String, String> environment, String system, Path registered) {
  public static Account ofUser() {
    return new Account(
        System.getenv(), System.getProperty("os.name"), Path.of(System.getProperty("user.home")));
  }

  public boolean isOnWindows() {
    return system.startsWith("Windows");
  }

  /** What {@code ~} means. */
  public Path folder() {
    return named(isOnWindows() ? "USERPROFILE" : "HOME", registered);
  }

  /** Where programs keep their settings. */
  public Path settings() {
    return isOnWindows()
        ? named("APPDATA", folder().resolve("AppData", "Roaming"))
        : onUnix("XDG_CONFIG_HOME", ".config");
  }

  /** Where programs keep what belongs to this machine. */
  public Path state() {
    return isOnWindows()
        ? named("LOCALAPPDATA", folder().resolve("AppData", "Local"))
        : onUnix("XDG_STATE_HOME", ".local/state");
  }

  /** The folder that a variable names, if its value is an absolute path. */
  public Path named(String variable, Path fallback) {
    Path given = Path.of(environment.getOrDefault(variable, ""));
    return given.isAbsolute() ? given : fallback;
  }

  private Path onUnix(String variable, String usual) {
    return system.startsWith("Mac")
        ? folder().resolve("Library", "Application Support")
        : named(variable, folder().resolve(usual));
  }
}
