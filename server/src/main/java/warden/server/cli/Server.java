package warden.server.cli;

import java.nio.file.Path;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import warden.roblox.services.WardenLibrary;
import warden.server.clients.ClientRegistry;
import warden.server.clients.live.Bridge;
import warden.server.jobs.Job;
import warden.server.jobs.JobRegistry;
import warden.server.journal.Journal;
import warden.server.tools.EmbeddedClients;
import warden.server.tools.ProjectFolders;
import warden.server.tools.Session;
import warden.server.tools.ToolLimits;
import warden.server.tools.Toolbox;

/** All of a server but its transport, put together from the options. */
public final class Server implements AutoCloseable {
  /** What tool-schema explains besides the tools, by name. */
  private static final Map<String, Supplier<String>> TOPICS =
      Map.of("warden", () -> WardenLibrary.REFERENCE);

  private final ClientRegistry clients;
  private final Bridge bridge;
  private final Journal journal;
  private final JobRegistry jobs;
  private final Toolbox toolbox;
  private final int messageBytes;
  private final @Nullable DashboardLauncher dashboard;

  Server(CommonOptions options) {
    ServerOptions serving = options.serving();
    Path working = options.workingFolder();
    // First, since the client gets ready on its own thread meanwhile.
    EmbeddedClients embedded =
        new EmbeddedClients(options.embedded(Projects.detect(working)), serving.clients);
    clients = embedded.registry();
    jobs = options.newJobRegistry();
    journal =
        new Journal(
            options.home(),
            jobs,
            new Journal.Settings(options.journals(), serving.journalBytes, serving.replyBytes));
    ToolLimits limits =
        new ToolLimits(
            options.sourceBytes(),
            serving.replyBytes,
            serving.longestWait,
            serving.queuedJobs,
            serving.queuedBytes,
            options.readOnly());
    ProjectFolders folders = Projects.folders(working, options.project(), serving.allowed);
    bridge = new Bridge(options.home(), clients, jobs.limits());
    dashboard = serving.dashboard ? new DashboardLauncher(options, jobs) : null;
    BiConsumer<Job, String> onAccepted =
        dashboard == null ? (_, _) -> {} : dashboard.sources()::keep;
    toolbox = new Toolbox(jobs, journal, embedded, bridge, folders, TOPICS, onAccepted, limits);
    messageBytes = serving.messageBytes;
  }

  public Toolbox toolbox() {
    return toolbox;
  }

  public JobRegistry jobs() {
    return jobs;
  }

  /** The limit on one message from a host. */
  public int messageBytes() {
    return messageBytes;
  }

  /** For one host's connection. It holds nothing that needs closing. */
  public Session newSession() {
    return Session.of(clients);
  }

  /** For requests that belong to no connection; any number of them may share it. */
  public Session newStatelessSession() {
    return Session.stateless(clients);
  }

  /** Starts the upkeep, and the dashboard if the options ask for one. */
  void startBackgroundWork(Streams streams) {
    Upkeep.start();
    if (dashboard != null) {
      dashboard.launch(toolbox, newStatelessSession(), streams.errText());
    }
  }

  /** Cancels every job, so that the calls that wait on them are answered. It returns at once. */
  public void stopWork() {
    journal.beginShutdown();
    clients.close();
  }

  /** The last step, after the transport's. It may be repeated. */
  @Override
  public void close() {
    stopWork();
    journal.close();
    bridge.close();
    if (dashboard != null) {
      dashboard.close();
    }
  }
}
