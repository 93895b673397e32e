package warden.server.clients;

import java.util.List;
import warden.server.jobs.Stuck;

/**
 * What a job still has.
 *
 * @param waits where its threads are, the main one first; the longest lists are cut short
 */
public record Activity(int threads, int connections, List<Threads> waits) {
  public static final Activity NONE = new Activity(0, 0, List.of());

  /** Some threads that wait at the same place for the same kind of thing. */
  public record Threads(Stuck where, int count, boolean main) {}
}
