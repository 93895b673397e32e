package warden.server.tools;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import warden.server.clients.Client;
import warden.server.clients.RunReport;
import warden.server.clients.Snippet;
import warden.server.clients.live.LiveClient;
import warden.server.jobs.Job;

/** Runs a snippet, and waits for its result or a deadline. */
final class RunWithTimeout implements Tool {
  private enum OnTimeout {
    CONTINUE,
    KILL
  }

  private static final int LABEL_BYTES = 200;

  private static final Parameter<Double> TIMEOUT_SEC =
      Parameter.withDefault(
          "timeoutSec",
          new ValueType.Clamped(0.1, 60),
          5.0,
          "Seconds to wait for the snippet to end, clamped to 0.1..60.");
  private static final Parameter<OnTimeout> ON_TIMEOUT =
      Parameter.withDefault(
          "onTimeout",
          new ValueType.Choice<>(OnTimeout.class),
          OnTimeout.CONTINUE,
          "At the timeout, \"continue\" leaves the job running; \"kill\" stops it and all that it"
              + " started.");
  private static final Parameter<String> UNDO_LABEL =
      Parameter.optional(
          "undoLabel",
          new ValueType.Text(),
          "Studio only: makes its changes, up to its end or the timeout, one undo step of this name.");

  private static final ToolSpec SPEC =
      new ToolSpec(
          "run-with-timeout",
          "Run Luau and wait for the result",
          """
          Run Luau and wait for it under a watchdog. Use it whenever you want a result, and for \
          code that may yield, hang or loop for ever: the reply comes by timeoutSec whatever the \
          code does. It gives the first return value (`result`, `valueType`; tables as Luau \
          text) or `error` and `traceback`, and the print and warn `output`. A syntax error runs \
          nothing. If `timedOut` is true, `stuck` says where and why, and the job is STILL \
          RUNNING unless onTimeout is "kill": do not send the code again, but pass `jobId` to \
          get-job or cancel-job. Check side effects with assert-state. For loops and listeners \
          that should outlive the call, use run-deferred.""",
          Traits.RUNS_CODE,
          List.of(
              JobIntake.CODE,
              TIMEOUT_SEC,
              JobIntake.THREAD_CONTEXT,
              JobIntake.CLIENT,
              ON_TIMEOUT,
              UNDO_LABEL),
          Map.of(
              "code",
              "getgenv().count = (getgenv().count or 0) + 1 return count",
              "timeoutSec",
              2));

  private final JobIntake intake;
  private final ToolLimits limits;

  RunWithTimeout(JobIntake intake, ToolLimits limits) {
    this.intake = intake;
    this.limits = limits;
  }

  @Override
  public ToolSpec spec() {
    return SPEC;
  }

  @Override
  public CompletableFuture<Reply> call(Arguments arguments, Call call) {
    if (arguments.find(UNDO_LABEL) != null) {
      LiveClients.checkUndo(call.session().client(arguments.find(JobIntake.CLIENT)));
    }
    return intake
        .accept(SPEC, arguments, call, null)
        .thenCompose(accepted -> run(accepted, arguments, call));
  }

  private CompletableFuture<Reply> run(
      JobIntake.Accepted<Snippet> accepted, Arguments arguments, Call call) {
    double seconds = arguments.get(TIMEOUT_SEC);
    boolean kill = arguments.get(ON_TIMEOUT) == OnTimeout.KILL;
    Client client = accepted.client();
    Job job = accepted.job();
    long deadline = limits.deadline(call, seconds);
    String label = arguments.find(UNDO_LABEL);
    CompletableFuture<RunReport> ran =
        label != null && client instanceof LiveClient live
            ? live.run(job, accepted.code(), deadline, kill, Excerpt.of(label, LABEL_BYTES))
            : client.run(job, accepted.code(), deadline, kill);
    call.waitOn(client, job, seconds);
    return ran.thenCompose(
        report ->
            job.whenRecorded()
                .thenApply(
                    _ -> RunReply.of(job, report, kill, call.elapsed(), limits.replyBytes())));
  }
}
