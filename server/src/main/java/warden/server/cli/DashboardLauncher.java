package warden.server.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.net.URI;
import java.util.concurrent.CompletableFuture;
import warden.roblox.project.FileErrors;
import warden.server.dashboard.Dashboard;
import warden.server.dashboard.DashboardApi;
import warden.server.dashboard.JobSources;
import warden.server.home.Secret;
import warden.server.jobs.JobRegistry;
import warden.server.tools.Session;
import warden.server.tools.Toolbox;

/** Starts the dashboard on a thread of its own, so that no host waits for it or fails with it. */
final class DashboardLauncher {
  private final CommonOptions options;
  private final JobRegistry jobs;
  private final JobSources sources;
  private final CompletableFuture<Dashboard> started = new CompletableFuture<>();

  DashboardLauncher(CommonOptions options, JobRegistry jobs) {
    this.options = options;
    this.jobs = jobs;
    this.sources = new JobSources(jobs);
  }

  JobSources sources() {
    return sources;
  }

  void launch(Toolbox toolbox, Session session, PrintWriter err) {
    Thread.ofPlatform()
        .name("dashboard")
        .daemon()
        .start(() -> err.println(start(toolbox, session)));
  }

  /** Stops it now, or as soon as it has started. */
  void close() {
    var _ = started.thenAccept(Dashboard::stop);
  }

  /** Gives what to tell the user, which leaves the token out, since hosts keep stderr in a log. */
  private String start(Toolbox toolbox, Session session) {
    Secret secret;
    try {
      secret = Secret.of(options.home());
    } catch (IOException failure) {
      return "warden: There is no dashboard. " + Secrets.explain(options.home(), failure);
    }
    Dashboard dashboard =
        new Dashboard(
            secret, new DashboardApi(toolbox, session, jobs, sources, options.readOnly()));
    try {
      URI address = dashboard.start();
      started.complete(dashboard);
      return "The dashboard is at %s\nFor a link that signs you in: ./warden dashboard-link --port %s"
          .formatted(address, address.getPort());
    } catch (IOException failure) {
      return "warden: There is no dashboard. Cannot listen: " + FileErrors.describe(failure) + ".";
    }
  }
}
