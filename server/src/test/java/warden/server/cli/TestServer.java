package warden.server.cli;

import java.nio.file.Path;
import java.util.UUID;
import picocli.CommandLine;
import warden.server.home.Home;

/** Servers as a command line sets them up, whose home is never the user's. */
public final class TestServer {
  private TestServer() {}

  /** A home of its own, in the build's folder. */
  public static Home newHome() {
    return new Home(Path.of("target", "test-homes", UUID.randomUUID().toString()).toAbsolutePath());
  }

  public static Server start(Home home, String... options) {
    return startIn(Path.of("").toAbsolutePath(), home, options);
  }

  public static Server startIn(Path workingFolder, Home home, String... arguments) {
    CommonOptions options = new CommonOptions(home, workingFolder);
    new CommandLine(options).addMixin("serving", options.serving()).parseArgs(arguments);
    return new Server(options);
  }
}
