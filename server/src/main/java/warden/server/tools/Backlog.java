package warden.server.tools;

import java.util.HashMap;
import java.util.Map;
import warden.server.clients.Client;

/** The code that each client has been sent and has not got to, which nothing else would bound. */
final class Backlog {
  private static final class Load {
    int jobs;
    long bytes;
  }

  private final Map<Client, Load> loads = new HashMap<>();
  private final int mostJobs;
  private final long mostBytes;

  Backlog(int mostJobs, long mostBytes) {
    this.mostJobs = mostJobs;
    this.mostBytes = mostBytes;
  }

  /** Throws a {@link Refusal} if there is no room; there always is for one job. */
  synchronized void enter(Client client, int sourceBytes) {
    Load load = loads.computeIfAbsent(client, _ -> new Load());
    if (load.jobs >= mostJobs) {
      throw full(client, load.jobs + " jobs (--max-queued)");
    }
    if (load.jobs > 0 && load.bytes + sourceBytes > mostBytes) {
      throw full(client, load.bytes + " bytes of code (--max-queued-source)");
    }
    load.jobs++;
    load.bytes += sourceBytes;
  }

  synchronized void leave(Client client, int sourceBytes) {
    Load load = loads.get(client);
    if (load != null) {
      load.bytes -= sourceBytes;
      if (--load.jobs == 0) {
        loads.remove(client);
      }
    }
  }

  private static Refusal full(Client client, String waiting) {
    return new Refusal(
        ("The client \"%s\" is busy, and its queue is full with %s. Nothing ran. Try again later,"
                + " or find what is in the way with list-jobs and stop it with cancel-job.")
            .formatted(client.id(), waiting));
  }
}
