package warden.server.cli;

import java.io.IOException;
import warden.roblox.project.FileErrors;
import warden.server.home.Home;
import warden.server.home.Secret;

/** What the commands say when the user's secret cannot be had. */
final class Secrets {
  private Secrets() {}

  static String explain(Home home, IOException failure) {
    return "Cannot use the secret " + Secret.file(home) + ": " + FileErrors.describe(failure) + ".";
  }

  static String explainConnector(Home home, IOException failure) {
    return "Cannot set a connector up in "
        + home.path()
        + ": "
        + FileErrors.describe(failure)
        + ".";
  }
}
