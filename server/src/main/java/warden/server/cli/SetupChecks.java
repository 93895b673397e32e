package warden.server.cli;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import warden.roblox.project.FileErrors;
import warden.server.clients.live.BridgeSettings;
import warden.server.clients.live.StudioPlugin;
import warden.server.home.Home;
import warden.server.home.Secret;

/** The doctor's checks of files and ports. None of them makes a secret or sets a connector up. */
final class SetupChecks {
  private final Home home;

  SetupChecks(Home home) {
    this.home = home;
  }

  Finding home() {
    String probe = "probe-" + UUID.randomUUID();
    try {
      home.createFile(probe).close();
      Files.delete(home.path().resolve(probe));
    } catch (IOException failure) {
      return Finding.problem(
          "Cannot write in %s: %s. Set WARDEN_HOME to a folder of your own."
              .formatted(home.path(), FileErrors.describe(failure)));
    }
    try {
      if (Files.exists(Secret.file(home))) {
        Secret.of(home);
      }
      return Finding.ok(home.path().toString());
    } catch (IOException failure) {
      return Finding.problem(Secrets.explain(home, failure));
    }
  }

  static Finding httpPort(int port) {
    return isFree(port)
        ? Finding.ok(port + " is free.")
        : Finding.note(
            port + " is not free. Unless your 'warden serve' has it, choose another with --port.");
  }

  Finding bridgePorts() {
    Path file = BridgeSettings.file(home);
    if (!Files.exists(file)) {
      return Finding.note(
          "No connector is set up. For one, run 'warden install studio' or 'warden connector lune'.");
    }
    try {
      List<Integer> ports = BridgeSettings.read(home).ports();
      List<Integer> free = ports.stream().filter(SetupChecks::isFree).toList();
      return free.isEmpty()
          ? Finding.problem(
              "%s are all taken, so one more server could reach no live client. Stop a server, or change firstPort in %s."
                  .formatted(ports, file))
          : Finding.ok("Of %s, %s are free. Each server takes one.".formatted(ports, free));
    } catch (IOException failure) {
      return Finding.problem(
          "Cannot use %s: %s. Correct it, or delete it and set the connector up again."
              .formatted(file, FileErrors.describe(failure)));
    }
  }

  Finding plugin(Optional<Path> folder) {
    if (folder.isEmpty()) {
      return Finding.note("Studio has no usual plugins folder here. Name one with --plugin-dir.");
    }
    Path file = StudioPlugin.file(folder.get());
    if (!Files.exists(file)) {
      return Finding.note("There is no " + file + ". To use Studio, run 'warden install studio'.");
    }
    try {
      return StudioPlugin.isCurrent(home, folder.get())
          ? Finding.ok(file.toString())
          : Finding.problem(
              file + " is for another version, secret or ports. Run 'warden install studio'.");
    } catch (IOException failure) {
      return Finding.problem(
          "Cannot compare %s with the home: %s.".formatted(file, FileErrors.describe(failure)));
    }
  }

  private static boolean isFree(int port) {
    try {
      new ServerSocket(port, 1, InetAddress.getLoopbackAddress()).close();
      return true;
    } catch (IOException taken) {
      return false;
    }
  }
}
