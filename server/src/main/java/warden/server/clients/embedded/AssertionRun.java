package warden.server.clients.embedded;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Builtin;
import warden.luau.runtime.Calls;
import warden.luau.runtime.LuaFunction;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.Results;
import warden.luau.runtime.Values;
import warden.roblox.Sandbox;
import warden.roblox.scheduler.Tasks;
import warden.server.clients.Assertion;
import warden.server.clients.AssertionReport;
import warden.server.clients.RunReport;
import warden.server.clients.Snippet;
import warden.server.jobs.EncodedValue;
import warden.server.jobs.Job;
import warden.server.jobs.SafeText;

/** The main thread of a job that checks assertions, once a frame, until they all hold. */
final class AssertionRun {
  private static final int VALUE_BYTES = 4096;

  private record Loaded(LuaFunction actual, @Nullable LuaFunction expected) {}

  private final List<Assertion> assertions;
  private final long retryUntil;

  /** The present round's results, which another thread may read at the deadline. */
  private final AtomicReferenceArray<AssertionReport.@Nullable Result> results;

  AssertionRun(List<Assertion> assertions, long retryUntil) {
    this.assertions = assertions;
    this.retryUntil = retryUntil;
    this.results = new AtomicReferenceArray<>(assertions.size());
  }

  LuaFunction mainFunction(Sandbox sandbox) {
    List<Loaded> loaded = new ArrayList<>();
    for (Assertion assertion : assertions) {
      Snippet expected = assertion.expected();
      loaded.add(
          new Loaded(
              load(sandbox, assertion.actual()),
              expected == null ? null : load(sandbox, expected)));
    }
    return new Builtin(null, call -> retry(call.thread(), sandbox.scheduler().tasks(), loaded));
  }

  AssertionReport report(Job job, RunReport ended) {
    List<AssertionReport.Result> found = new ArrayList<>();
    for (int i = 0; i < assertions.size(); i++) {
      AssertionReport.Result result = results.get(i);
      if (result == null) {
        break;
      }
      found.add(result);
    }
    return AssertionReport.of(found, assertions.size(), job, ended);
  }

  private static LuaFunction load(Sandbox sandbox, Snippet snippet) {
    return sandbox.load(snippet.chunk(), snippet.name());
  }

  private Object retry(LuaThread thread, Tasks tasks, List<Loaded> loaded) {
    while (true) {
      for (int i = 0; i < loaded.size(); i++) {
        results.set(i, null);
      }
      boolean passed = true;
      for (int i = 0; i < loaded.size(); i++) {
        AssertionReport.Result result = evaluate(thread, loaded.get(i));
        results.set(i, result);
        passed &= result.passed();
      }
      if (passed || System.nanoTime() - retryUntil >= 0) {
        return passed;
      }
      tasks.wakeAfter(thread, 0);
      thread.yieldValues(Results.NONE);
    }
  }

  private static AssertionReport.Result evaluate(LuaThread thread, Loaded assertion) {
    ValueEncoder encoder = new ValueEncoder(thread.vm(), VALUE_BYTES, () -> {});
    @Nullable EncodedValue[] seen = new EncodedValue[2];
    Builtin check =
        new Builtin(
            null,
            call -> {
              Object actual = Results.first(assertion.actual.call(thread, Results.NONE));
              seen[0] = encoder.encode(actual);
              if (assertion.expected == null) {
                return Values.isTruthy(actual);
              }
              Object expected = Results.first(assertion.expected.call(thread, Results.NONE));
              seen[1] = encoder.encode(expected);
              return DeepEquality.holds(thread, actual, expected);
            });
    @Nullable Object[] outcome = Calls.callProtected(thread, check, Results.NONE, null);
    boolean ended = Values.isTruthy(outcome[0]);
    SafeText error = ended ? null : SafeText.abridged(encoder.message(outcome[1]), VALUE_BYTES);
    return new AssertionReport.Result(
        ended && Values.isTruthy(outcome[1]), seen[0], seen[1], error);
  }
}
