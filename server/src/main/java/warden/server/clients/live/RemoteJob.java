package warden.server.clients.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;
import warden.server.clients.Activity;
import warden.server.clients.AssertionReport;
import warden.server.clients.RunReport;
import warden.server.jobs.Job;
import warden.server.jobs.Outcome;
import warden.server.jobs.OutputLine;
import warden.server.jobs.SafeText;
import warden.server.jobs.Stuck;

/** A job on a live client: what is to be sent for it, and what its host has said of it since. */
final class RemoteJob {
  private static final int MOST_OVERTAKEN = 1000;
  private static final int MOST_ASSERTIONS = 1000;

  /** A caller's wait, until a {@link System#nanoTime}. */
  record Wait(long deadline, boolean kills, CompletableFuture<RunReport> report) {}

  final Job job;

  private final Set<String> overtaken = new LinkedHashSet<>();
  private @Nullable ObjectNode request;
  private @Nullable Wait wait;
  private @Nullable String countdownField;
  private long countdownEnd;
  private @Nullable Stuck where;
  private Activity counts = new Activity(1, 0, List.of());
  private int childErrors;
  private boolean stopSeen;
  private volatile List<AssertionReport.Result> results = List.of();

  RemoteJob(Job job, ObjectNode request) {
    this.job = job;
    this.request =
        request
            .put("job", job.id())
            .put("resultBytes", job.limits().resultBytes())
            .put("outputBytes", job.limits().outputBytes());
  }

  CompletableFuture<RunReport> awaitUntil(long deadline, boolean kills) {
    wait = new Wait(deadline, kills, new CompletableFuture<>());
    return wait.report();
  }

  /** Has the request say in {@code field} how long it then is until {@code end}. */
  void countDown(String field, long end) {
    countdownField = field;
    countdownEnd = end;
  }

  @Nullable Wait currentWait() {
    return wait;
  }

  boolean wasSent() {
    return request == null;
  }

  /** The message that hands it to the host, after which it can no longer be withdrawn. */
  ObjectNode takeRequest() {
    ObjectNode message = Objects.requireNonNull(request);
    request = null;
    if (wait != null) {
      message.put("timeoutSeconds", secondsUntil(wait.deadline())).put("kill", wait.kills());
      job.markStarted();
    }
    if (countdownField != null) {
      message.put(countdownField, secondsUntil(countdownEnd));
    }
    return message;
  }

  /** The results so far of the latest round, if it checks assertions. Any thread may ask. */
  List<AssertionReport.Result> results() {
    return results;
  }

  /** Where the host last said that it was. */
  @Nullable Stuck where() {
    return where;
  }

  Activity lastKnownActivity() {
    return counts;
  }

  /** Ends the caller's wait, if there is one. */
  void answer(@Nullable Stuck stuck) {
    Wait ended = wait;
    wait = null;
    if (ended != null) {
      ended.report().complete(new RunReport(stuck, wasSent(), List.copyOf(overtaken)));
    }
  }

  void onStuck(JsonNode message) {
    if (message.has("where")) {
      where = Wire.stuck(message.get("where"));
    }
    readResults(message);
  }

  /** Writes a report into the job's record, and says whether anything of the job remains. */
  boolean onReport(JsonNode report) {
    boolean live = report.required("live").booleanValue();
    counts = Wire.activity(report);
    if (report.required("started").booleanValue() && !job.state().hasEnded()) {
      job.markStarted();
    }
    job.markAdmitted();
    job.setCpuNanos((long) (1e9 * report.required("cpuSeconds").doubleValue()));
    Wire.copyLines(report.path("lines"), job.output());
    if (report.has("preempted")) {
      job.markPreempted();
    }
    int errors = Math.max(childErrors, report.path("childErrors").asInt(0));
    job.countChildErrors(errors - childErrors);
    childErrors = errors;
    for (JsonNode other : Wire.first(report.path("overtaken"), MOST_OVERTAKEN - overtaken.size())) {
      overtaken.add(Wire.text(other, 100));
    }
    readResults(report);
    readEnd(report, live);
    return live;
  }

  private void readEnd(JsonNode report, boolean live) {
    if (report.has("outcome")) {
      job.finish(Wire.outcome(report.get("outcome"), job.limits().resultBytes()));
    }
    if (report.has("stopped") && !stopSeen) {
      stopSeen = true;
      onStopped(report.get("stopped"));
    } else if (report.has("ended") || !live) {
      job.markMainClosed();
    }
  }

  private void onStopped(JsonNode stopped) {
    String reason = Wire.note(stopped.required("reason"));
    if (stopped.has("traceback")) {
      String traceback = Wire.note(stopped.get("traceback"));
      if (job.state().hasEnded()) {
        job.countChildErrors(1);
        job.output().write(OutputLine.Level.ERROR, (reason + "\n" + traceback).getBytes(UTF_8));
      }
      job.finish(new Outcome.Failed(SafeText.plain(reason), traceback));
    }
    job.markCancelled(reason);
  }

  private void readResults(JsonNode message) {
    if (message.has("results")) {
      List<AssertionReport.Result> read = new ArrayList<>();
      for (JsonNode result : Wire.first(message.get("results"), MOST_ASSERTIONS)) {
        read.add(Wire.assertion(result));
      }
      results = read;
    }
  }

  private static double secondsUntil(long time) {
    return Math.max(0, time - System.nanoTime()) / 1e9;
  }
}
