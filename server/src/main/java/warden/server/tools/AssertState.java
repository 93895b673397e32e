package warden.server.tools;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import warden.luau.syntax.SyntaxError;
import warden.server.clients.Assertion;
import warden.server.clients.AssertionReport;
import warden.server.clients.Client;
import warden.server.clients.Snippet;
import warden.server.jobs.Job;

/** Checks expressions, again and again if asked to, until they all hold. */
final class AssertState implements Tool {
  private static final int MOST_ASSERTIONS = 100;

  /** The watchdog allows as long as run-with-timeout's does, and a last round after the retries. */
  private static final double SHORTEST_WATCH_SEC = 5;

  private static final double LAST_ROUND_SEC = 1;

  private static final Parameter<String> EXPR =
      Parameter.required("expr", new ValueType.Text(), "A Luau expression, without `return`.");
  private static final Parameter<String> EQUALS =
      Parameter.optional(
          "equals",
          new ValueType.Expression(),
          "A Luau expression too, so quote a string: \"'done'\". Tables compare deeply. Without"
              + " it, expr must be truthy.");
  private static final Parameter<List<Arguments>> ASSERTIONS =
      Parameter.required(
          "assertions",
          new ObjectList(List.of(EXPR, EQUALS), MOST_ASSERTIONS),
          "What must hold, all at the same time.");
  private static final Parameter<Double> WITHIN_SEC =
      Parameter.withDefault(
          "withinSec",
          new ValueType.Clamped(0, 58),
          0.0,
          "Retry each frame for up to this long (58 at most). 0 checks once.");

  private static final ToolSpec SPEC =
      new ToolSpec(
          "assert-state",
          "Check that Luau expressions hold",
          """
          Check that Luau expressions hold. Use it to verify the effects of run-with-timeout or \
          run-deferred, and, with withinSec, to wait for a condition instead of sleeping. It \
          gives `passed`, and for each assertion its `actual` value or `error`. Expressions see \
          getgenv() and are code: they run under the watchdog, and what they start ends with the \
          reply. If one fails, read the job that should have made it true with get-job.""",
          new Traits(
              ToolSpec.Effect.RUNS_CODE,
              "verify",
              Traits.RUNS_CODE.cost(),
              Traits.RUNS_CODE.requires(),
              List.of("assertion-report", "operation-receipt"),
              List.of()),
          List.of(ASSERTIONS, WITHIN_SEC, JobIntake.CLIENT),
          Map.of(
              "assertions",
              List.of(
                  Map.of("expr", "getgenv().failure == nil"),
                  Map.of("expr", "string.split('a,b', ',')", "equals", "{ 'a', 'b' }")),
              "withinSec",
              2));

  private final JobIntake intake;
  private final ToolLimits limits;

  AssertState(JobIntake intake, ToolLimits limits) {
    this.intake = intake;
    this.limits = limits;
  }

  @Override
  public ToolSpec spec() {
    return SPEC;
  }

  @Override
  public CompletableFuture<Reply> call(Arguments arguments, Call call) {
    List<Arguments> assertions = arguments.get(ASSERTIONS);
    int most = AssertionReply.mostAssertions(limits.replyBytes());
    if (assertions.size() > most) {
      throw new Arguments.Invalid(
          "A reply has room for %s assertions (--max-reply), not %s."
              .formatted(most, assertions.size()));
    }
    String text = asJson(assertions);
    int bytes = text.getBytes(StandardCharsets.UTF_8).length;
    JobIntake.Source<List<Assertion>> source =
        new JobIntake.Source<>(text, bytes, client -> compile(client, assertions));
    return intake
        .accept(SPEC, arguments, call, null, source)
        .thenCompose(accepted -> check(accepted, arguments, call));
  }

  private CompletableFuture<Reply> check(
      JobIntake.Accepted<List<Assertion>> accepted, Arguments arguments, Call call) {
    double seconds = arguments.get(WITHIN_SEC);
    long deadline = limits.deadline(call, Math.max(SHORTEST_WATCH_SEC, seconds + LAST_ROUND_SEC));
    long watch = deadline - call.arrival();
    long lastRound = Math.min((long) (LAST_ROUND_SEC * 1e9), watch / 2);
    long retryUntil = call.arrival() + Math.min((long) (seconds * 1e9), watch - lastRound);
    Job job = accepted.job();
    CompletableFuture<AssertionReport> checked =
        accepted.client().check(job, accepted.code(), retryUntil, deadline);
    call.waitOn(accepted.client(), job, watch / 1e9);
    List<String> expressions = arguments.get(ASSERTIONS).stream().map(a -> a.get(EXPR)).toList();
    return checked.thenCompose(
        report ->
            job.whenRecorded()
                .thenApply(
                    _ ->
                        AssertionReply.of(
                            job, expressions, report, call.elapsed(), limits.replyBytes())));
  }

  private static String asJson(List<Arguments> assertions) {
    List<Object> all = new ArrayList<>();
    for (Arguments assertion : assertions) {
      Map<String, Object> fields = new LinkedHashMap<>();
      fields.put(EXPR.name(), assertion.get(EXPR));
      String equals = assertion.find(EQUALS);
      if (equals != null) {
        fields.put(EQUALS.name(), equals);
      }
      all.add(fields);
    }
    return Json.MAPPER.writeValueAsString(all);
  }

  private static List<Assertion> compile(Client client, List<Arguments> assertions) {
    List<Assertion> compiled = new ArrayList<>();
    for (Arguments assertion : assertions) {
      int number = compiled.size() + 1;
      String equals = assertion.find(EQUALS);
      Snippet actual = compile(client, number, EXPR, assertion.get(EXPR));
      Snippet expected = equals == null ? null : compile(client, number, EQUALS, equals);
      compiled.add(new Assertion(actual, expected));
    }
    return compiled;
  }

  private static Snippet compile(
      Client client, int number, Parameter<String> field, String expression) {
    byte[] source = JobIntake.utf8(field, expression);
    try {
      return client.prepare(Assertion.compileExpression(field.name(), source));
    } catch (SyntaxError error) {
      throw SyntaxRefusal.of(
          error,
          source,
          "in \"%s\" of assertion %s, which must be one Luau expression, "
              .formatted(field.name(), number));
    }
  }
}
