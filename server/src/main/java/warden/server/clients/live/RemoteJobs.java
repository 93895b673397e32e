package warden.server.clients.live;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.SequencedSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;
import warden.server.clients.Activity;
import warden.server.clients.Alarm;
import warden.server.jobs.Job;
import warden.server.jobs.Stuck;

/**
 * The live jobs of one host. Every method runs on the client's serial executor.
 *
 * <p>A job that a caller waits for is sent only once the host has shown that it is reading, as a
 * rule by answering a knock. So the server alone decides whether it is withdrawn at its deadline,
 * and a withdrawn job cannot run later.
 */
final class RemoteJobs {
  /** A busy host cannot read its socket, and job tools answer with what is known instead. */
  private static final long PATIENCE_MILLIS = 250;

  /** A host that has this many messages unread is not asked further questions. */
  private static final int LONGEST_BACKLOG = 100;

  /** A host whose last job ended this lately has shown as much as an answer to a knock would. */
  private static final long JUST_NOW_NANOS = 1_000_000;

  private final Channel channel;
  private final Executor serial;
  private final Alarm alarm;
  private final Map<String, RemoteJob> live = new HashMap<>();
  private final SequencedSet<RemoteJob> unsent = new LinkedHashSet<>();
  private final SequencedSet<RemoteJob> awaited = new LinkedHashSet<>();
  private final Map<Long, CompletableFuture<Activity>> queries = new HashMap<>();
  private long lastQuery;
  private boolean knocked;
  private long idleSince = System.nanoTime() - JUST_NOW_NANOS;
  private @Nullable String overBecause;

  RemoteJobs(Channel channel, Executor serial) {
    this.channel = channel;
    this.serial = serial;
    this.alarm = new Alarm(() -> serial.execute(this::expireOverdue));
  }

  boolean isEmpty() {
    return live.isEmpty();
  }

  void accept(RemoteJob remote) {
    if (overBecause != null) {
      abandon(remote, overBecause);
      return;
    }
    live.put(remote.job.id(), remote);
    unsent.addLast(remote);
    RemoteJob.Wait wait = remote.currentWait();
    if (wait != null) {
      awaited.add(remote);
      alarm.ringBy(wait.deadline());
    }
    sendWhatMayGo();
  }

  void onReady() {
    if (knocked) {
      knocked = false;
      while (!unsent.isEmpty() && expireIfOverdue(unsent.getFirst())) {
        // It was withdrawn.
      }
      if (!unsent.isEmpty()) {
        channel.send(unsent.removeFirst().takeRequest());
      }
      sendWhatMayGo();
    }
  }

  void onStuck(JsonNode message) {
    RemoteJob remote = sentJob(message);
    if (remote != null) {
      remote.onStuck(message);
    }
  }

  void onReport(JsonNode report) {
    RemoteJob remote = sentJob(report);
    if (remote == null) {
      return;
    }
    // The host's own deadline may have stopped the job, which is a timeout and not a cancellation.
    expireIfOverdue(remote);
    if (!remote.onReport(report)) {
      idleSince = System.nanoTime();
      forget(remote);
    } else if (remote.job.state().hasEnded()) {
      answer(remote, null);
    }
  }

  void onActivity(JsonNode message) {
    Activity found =
        message.has("activity") ? Wire.activity(message.get("activity")) : Activity.NONE;
    CompletableFuture<Activity> query = queries.get(message.required("query").longValue());
    if (query != null) {
      query.complete(found);
    }
  }

  CompletableFuture<Activity> inspect(Job job) {
    RemoteJob remote = live.get(job.id());
    if (remote == null || !job.isLive()) {
      return CompletableFuture.completedFuture(Activity.NONE);
    }
    if (!remote.wasSent() || !channel.isUp() || channel.backlog() > LONGEST_BACKLOG) {
      return CompletableFuture.completedFuture(lastKnown(remote));
    }
    return ask(Wire.message("inspect"), remote);
  }

  CompletableFuture<Activity> cancel(Job job, String reason) {
    RemoteJob remote = live.get(job.id());
    if (remote == null || !job.isLive()) {
      return CompletableFuture.completedFuture(Activity.NONE);
    }
    if (!remote.wasSent()) {
      Activity found = lastKnown(remote);
      abandon(remote, reason);
      return CompletableFuture.completedFuture(found);
    }
    CompletableFuture<Activity> found = ask(Wire.message("cancel").put("reason", reason), remote);
    job.markCancelled(reason);
    answer(remote, null);
    // The host reads the order before any later job, so for those this one is over.
    return found.whenCompleteAsync((_, _) -> job.markSettled(), serial);
  }

  /** Gives the number of jobs that were live. */
  int cancelAll(String reason) {
    List<RemoteJob> all = live.values().stream().filter(remote -> remote.job.isLive()).toList();
    all.forEach(remote -> abandon(remote, reason));
    return all.size();
  }

  /** Ends every job, and all that come later. {@code lost} says that the host may yet run them. */
  void end(String reason, boolean lost) {
    overBecause = reason;
    for (RemoteJob remote : List.copyOf(live.values())) {
      if (lost && remote.wasSent()) {
        remote.job.markLost(reason);
      }
      abandon(remote, reason);
    }
  }

  private @Nullable RemoteJob sentJob(JsonNode message) {
    RemoteJob remote = live.get(message.required("job").asString());
    return remote != null && remote.wasSent() ? remote : null;
  }

  private void sendWhatMayGo() {
    while (!knocked && !unsent.isEmpty()) {
      boolean isReady = live.size() == 1 && System.nanoTime() - idleSince < JUST_NOW_NANOS;
      if (isReady || unsent.getFirst().currentWait() == null) {
        channel.send(unsent.removeFirst().takeRequest());
      } else {
        knocked = true;
        channel.send(Wire.message("knock"));
      }
    }
  }

  private CompletableFuture<Activity> ask(ObjectNode question, RemoteJob remote) {
    long number = ++lastQuery;
    CompletableFuture<Activity> answer = new CompletableFuture<>();
    queries.put(number, answer);
    channel.send(question.put("job", remote.job.id()).put("query", number));
    return answer
        .completeOnTimeout(lastKnown(remote), PATIENCE_MILLIS, TimeUnit.MILLISECONDS)
        .whenCompleteAsync((_, _) -> queries.remove(number), serial);
  }

  private Activity lastKnown(RemoteJob remote) {
    Activity counts = remote.lastKnownActivity();
    List<Activity.Threads> waits =
        remote.job.state().hasEnded()
            ? List.of()
            : List.of(new Activity.Threads(whereabouts(remote), 1, true));
    return new Activity(counts.threads(), counts.connections(), waits);
  }

  private Stuck whereabouts(RemoteJob remote) {
    String cause =
        channel.isUp()
            ? "it is paused, or busy with code that cannot be set aside"
            : "the link to it is down";
    if (!remote.wasSent()) {
      return new Stuck(Stuck.Reason.QUEUED, 0, "", "the host has not taken the job: " + cause);
    }
    Stuck said = remote.where();
    return said != null
        ? said
        : new Stuck(Stuck.Reason.BUSY, 0, "", "the host has the job but is silent: " + cause);
  }

  private void expireOverdue() {
    List.copyOf(awaited).forEach(this::expireIfOverdue);
  }

  private boolean expireIfOverdue(RemoteJob remote) {
    RemoteJob.Wait wait = remote.currentWait();
    if (wait == null) {
      return false;
    }
    if (System.nanoTime() - wait.deadline() < 0) {
      alarm.ringBy(wait.deadline());
      return false;
    }
    Stuck stuck = whereabouts(remote);
    if (!remote.wasSent()) {
      remote.job.markCancelled("it had not started by its deadline, and was withdrawn");
      remote.job.markSettled();
      answer(remote, stuck);
      forget(remote);
    } else if (wait.kills()) {
      String reason = "it passed its deadline";
      remote.job.markCancelled(reason);
      answer(remote, stuck);
      var _ = cancel(remote.job, reason);
    } else {
      answer(remote, stuck);
    }
    return true;
  }

  private void abandon(RemoteJob remote, String reason) {
    remote.job.markCancelled(reason);
    forget(remote);
  }

  private void forget(RemoteJob remote) {
    live.remove(remote.job.id());
    unsent.remove(remote);
    remote.job.markSettled();
    answer(remote, null);
  }

  private void answer(RemoteJob remote, @Nullable Stuck stuck) {
    awaited.remove(remote);
    remote.answer(stuck);
  }
}
