package warden.server.cli;

import warden.server.clients.ClientRegistry;
import warden.server.jobs.JobRegistry;
import warden.server.tools.Session;
import warden.server.tools.ToolLimits;
import warden.server.tools.Toolbox;

/** All of a server but its transport, put together from the options. */
public final class Server implements AutoCloseable {
  private final ClientRegistry clients;
  private final JobRegistry jobs;
  private final Toolbox toolbox;
  private final int messageBytes;

  Server(CommonOptions options) {
    ServerOptions serving = options.serving();
    clients = new ClientRegistry(options.startClient());
    jobs = options.newJobRegistry();
    ToolLimits limits =
        new ToolLimits(options.sourceBytes(), serving.replyBytes, serving.longestWait);
    toolbox = Toolbox.standard(jobs, limits);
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

  /** Cancels every job, so that the calls that wait on them are answered. It returns at once. */
  public void stopWork() {
    clients.close();
  }

  /** The last step, after the transport's. It may be repeated. */
  @Override
  public void close() {
    stopWork();
  }
}
