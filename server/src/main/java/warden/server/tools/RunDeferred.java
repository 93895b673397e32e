package warden.server.tools;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import warden.server.clients.DeferMode;
import warden.server.clients.Snippet;

/** Schedules a snippet, and does not wait for it. */
final class RunDeferred implements Tool {
  private static final int NAME_BYTES = 200;

  private static final Parameter<DeferMode> MODE =
      Parameter.withDefault(
          "mode",
          new ValueType.Choice<>(DeferMode.class),
          DeferMode.SPAWN,
          "\"spawn\" starts it now, so the next call sees what it did up to its first yield;"
              + " \"defer\" at the end of the current resumption cycle; \"delay\" after delaySec.");
  private static final Parameter<Double> DELAY_SEC =
      Parameter.withDefault(
          "delaySec",
          new ValueType.Clamped(0, Double.MAX_VALUE),
          0.0,
          "Seconds before it starts. Counts only when mode is \"delay\".");
  private static final Parameter<String> NAME =
      Parameter.optional("name", new ValueType.Text(), "A short label for the job in list-jobs.");

  private static final ToolSpec SPEC =
      new ToolSpec(
          "run-deferred",
          "Start Luau in the background",
          """
          Start Luau in the background with task.spawn, task.defer or task.delay, and return at \
          once. Use it for loops, listeners, delayed actions and work longer than a minute. A \
          syntax error schedules nothing. The reply has `jobId`, but NO result, error or output: \
          read those with get-job, check effects with assert-state, and stop the job with \
          cancel-job, or write `while getgenv().flag do ... task.wait() end` and clear the flag \
          in a later call. When you want the result now, use run-with-timeout.""",
          Traits.RUNS_CODE,
          List.of(
              JobIntake.CODE, MODE, DELAY_SEC, JobIntake.THREAD_CONTEXT, JobIntake.CLIENT, NAME),
          Map.of(
              "code",
              "getgenv().ticking = true while getgenv().ticking do print(os.clock()) task.wait(1) end",
              "name",
              "ticker"));

  private final JobIntake intake;

  RunDeferred(JobIntake intake) {
    this.intake = intake;
  }

  @Override
  public ToolSpec spec() {
    return SPEC;
  }

  @Override
  public CompletableFuture<Reply> call(Arguments arguments, Call call) {
    String name = arguments.find(NAME);
    return intake
        .accept(SPEC, arguments, call, name == null ? null : Excerpt.of(name, NAME_BYTES))
        .thenApply(accepted -> schedule(accepted, arguments.get(MODE), arguments.get(DELAY_SEC)));
  }

  private static Reply schedule(
      JobIntake.Accepted<Snippet> accepted, DeferMode mode, double delaySec) {
    accepted.client().defer(accepted.job(), accepted.code(), mode, delaySec);
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("scheduled", true);
    fields.put("mode", MODE.type().toJson(mode));
    if (mode == DeferMode.DELAY) {
      fields.put("delaySec", DELAY_SEC.type().toJson(delaySec));
    }
    fields.put("jobId", accepted.job().id());
    fields.put("receipt", Objects.requireNonNull(accepted.job().receipt()).fields());
    return new Reply(fields, false);
  }
}
