package warden.server.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import warden.roblox.project.FileErrors;
import warden.server.clients.live.StudioPlugin;
import warden.server.home.Home;

/** {@code warden install studio}: writes the plugin that attaches Roblox Studio. */
@Command(
    name = "studio",
    footer = "  warden install studio --dir path/to/Plugins",
    description = {
      "Installs or updates the Roblox Studio plugin. It holds a secret, so keep it private.",
      ""
    })
final class InstallStudioCommand implements Callable<Integer> {
  @Option(
      names = "--dir",
      paramLabel = "DIR",
      description = "Studio's plugins folder (default: its usual place on Windows and macOS).")
  private @Nullable Path chosen;

  private final Home home;
  private final Streams streams;

  InstallStudioCommand(Home home, Streams streams) {
    this.home = home;
    this.streams = streams;
  }

  @Override
  public Integer call() {
    Optional<Path> folder = Optional.ofNullable(chosen).or(StudioPlugin::usualFolder);
    if (folder.isEmpty()) {
      return streams.fail(
          "Roblox Studio has no usual plugins folder on %s. Name one with --dir."
              .formatted(System.getProperty("os.name")));
    }
    try {
      return write(StudioPlugin.setUp(home), folder.get().toAbsolutePath());
    } catch (IOException failure) {
      return streams.fail(Secrets.explainConnector(home, failure));
    }
  }

  private int write(String script, Path folder) {
    try {
      streams
          .outText()
          .printf(
              "Installed %s%nRestart Studio, open a place, and press \"Allow code\" on the Plugins"
                  + " tab.%nThe file holds a secret: do not share or publish it.%n",
              StudioPlugin.write(script, folder));
      return ExitStatus.OK;
    } catch (IOException failure) {
      return streams.fail(
          "Cannot write the plugin in %s: %s.".formatted(folder, FileErrors.describe(failure)));
    }
  }
}
