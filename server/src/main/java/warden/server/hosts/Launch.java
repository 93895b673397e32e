package warden.server.hosts;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import warden.server.home.Account;
import warden.server.home.Home;

/** How a host starts the server. Hosts use no shell, so nothing here is quoted. */
public record Launch(String command, List<String> arguments, Map<String, String> environment) {
  /** The way in which the process with these system properties was started. */
  public static Launch like(Properties jvm, Account account, Home home) {
    // Hosts give their servers little or nothing of a terminal's environment.
    Map<String, String> environment = new TreeMap<>();
    if (account.environment().containsKey("WARDEN_HOME")
        || account.environment().containsKey("XDG_STATE_HOME")) {
      environment.put("WARDEN_HOME", home.path().toString());
    }
    String jdk = jvm.getProperty("java.home");
    String launcher = jvm.getProperty("warden.launcher");
    if (launcher != null) {
      // An archive's launcher finds its own runtime.
      if (!Path.of(launcher).resolveSibling("runtime").equals(Path.of(jdk))) {
        environment.put("JAVA_HOME", jdk);
      }
      // Not every host can start a batch file. /d skips AutoRun commands, which may write to
      // stdout, and "call" keeps cmd from stripping the quotes around a path with a space.
      return account.isOnWindows()
          ? new Launch("cmd.exe", List.of("/d", "/c", "call", launcher), environment)
          : new Launch(launcher, List.of(), environment);
    }
    Path java = Path.of(jdk, "bin", account.isOnWindows() ? "java.exe" : "java");
    String jar = new File(jvm.getProperty("java.class.path")).getAbsolutePath();
    return new Launch(java.toString(), List.of("-jar", jar), environment);
  }
}
