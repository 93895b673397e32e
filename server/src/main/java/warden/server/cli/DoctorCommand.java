package warden.server.cli;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import warden.server.clients.live.StudioPlugin;
import warden.server.tools.ValueType;
import warden.server.transport.HttpOptions;

/** {@code warden doctor}: checks what a server needs, and says what to do about what is wrong. */
@Command(
    name = "doctor",
    footer = "  warden doctor --project path/to/game",
    description = {
      "Checks the JDK, home folder, ports, Studio plugin and project, and says what to do.",
      "It exits with 1 if it finds a problem.",
      ""
    })
final class DoctorCommand implements Callable<Integer> {
  @Option(
      names = "--port",
      paramLabel = "N",
      converter = Converters.Port.class,
      description = "The port that you give to 'warden serve' (default: 7351).")
  private int port = HttpOptions.DEFAULT.port();

  @Option(
      names = "--plugin-dir",
      paramLabel = "DIR",
      description = "Studio's plugins folder (default: its usual place on Windows and macOS).")
  private @Nullable Path plugins;

  private final CommonOptions options;
  private final Streams streams;
  private int status = ExitStatus.OK;

  DoctorCommand(CommonOptions options, Streams streams) {
    this.options = options;
    this.streams = streams;
  }

  @Override
  public Integer call() {
    SetupChecks setup = new SetupChecks(options.home());
    EngineChecks engine = new EngineChecks(options);
    show("JDK", engine.jdk());
    show("Home", setup.home());
    show("HTTP port", SetupChecks.httpPort(port));
    show("Bridge ports", setup.bridgePorts());
    show("Plugin", setup.plugin(Optional.ofNullable(plugins).or(StudioPlugin::usualFolder)));
    show("Project", engine.project());
    return status;
  }

  private void show(String subject, Finding finding) {
    String heading = "%-8s %-13s ".formatted(ValueType.nameOf(finding.level()), subject);
    streams.outText().println(heading + finding.text().indent(heading.length()).strip());
    if (finding.level() == Finding.Level.PROBLEM) {
      status = ExitStatus.FAILED;
    }
  }
}
