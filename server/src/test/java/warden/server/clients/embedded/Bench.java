package warden.server.clients.embedded;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import warden.luau.runtime.HeapPool;
import warden.roblox.services.Side;
import warden.server.clients.Activity;
import warden.server.clients.DeferMode;
import warden.server.clients.RunReport;
import warden.server.clients.Snippet;
import warden.server.jobs.Job;
import warden.server.jobs.JobLimits;
import warden.server.jobs.JobOrigin;
import warden.server.jobs.JobRegistry;
import warden.server.jobs.Outcome;
import warden.server.jobs.Stuck;

/** Drives an embedded client as the tools do. */
final class Bench implements AutoCloseable {
  record Ran(Job job, RunReport report) {
    Object value() {
      if (!(job.outcome() instanceof Outcome.Returned returned)) {
        throw new AssertionError(job.state() + " " + job.outcome() + " " + report);
      }
      return returned.first().value();
    }

    String error() {
      return errorOf(job);
    }

    Stuck stuck() {
      return report.stuck();
    }
  }

  /** For code that is expected to end: long enough for any machine. */
  static final double AMPLE = 60;

  final JobRegistry jobs = new JobRegistry("j", JobLimits.DEFAULT);
  final EmbeddedClient client;

  Bench() {
    this(options(Duration.ofSeconds(1), 512));
  }

  Bench(EmbeddedOptions options) {
    this(options, HeapPool.ofJvm());
  }

  Bench(EmbeddedOptions options, HeapPool pool) {
    client = new EmbeddedClient("test", options, pool);
    // So that a short deadline is not spent on starting up.
    value("return 1");
  }

  static EmbeddedOptions options(Duration budget, int mebibytes) {
    return new EmbeddedOptions(
        false,
        false,
        5,
        (long) mebibytes << 20,
        20_000,
        1_000_000,
        null,
        budget,
        null,
        Side.SERVER,
        null);
  }

  static String errorOf(Job job) {
    return job.outcome() instanceof Outcome.Failed failed
        ? failed.error().text()
        : job.state() + " " + job.outcome();
  }

  static List<String> output(Job job) {
    return job.output().from(0).lines().stream().map(line -> line.text().text()).toList();
  }

  static long after(double seconds) {
    return System.nanoTime() + (long) (seconds * 1e9);
  }

  static Snippet compile(String code) {
    return Snippet.compile(Snippet.DEFAULT_NAME, code.getBytes(UTF_8));
  }

  Job newJob(String code) {
    return jobs.create(new JobOrigin("test", "test", null, code, 5));
  }

  CompletableFuture<Ran> start(String code, double seconds, boolean kill) {
    Job job = newJob(code);
    return client
        .run(job, compile(code), after(seconds), kill)
        .thenApply(report -> new Ran(job, report));
  }

  Ran run(String code, double seconds) {
    return start(code, seconds, false).join();
  }

  Object value(String code) {
    return run(code, AMPLE).value();
  }

  Job spawn(String code) {
    return defer(code, DeferMode.SPAWN, 0);
  }

  Job defer(String code, DeferMode mode, double seconds) {
    Job job = newJob(code);
    client.defer(job, compile(code), mode, seconds);
    return job;
  }

  Activity activity(Job job) {
    return client.inspect(job).join();
  }

  Activity cancel(Job job) {
    return client.cancel(job, "asked").join();
  }

  @Override
  public void close() {
    client.close();
  }
}
