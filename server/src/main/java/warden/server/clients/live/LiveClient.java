package warden.server.clients.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.jetty.util.thread.SerializedExecutor;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;
import warden.server.clients.Activity;
import warden.server.clients.Assertion;
import warden.server.clients.AssertionReport;
import warden.server.clients.Client;
import warden.server.clients.DeferMode;
import warden.server.clients.RunReport;
import warden.server.clients.Snippet;
import warden.server.jobs.Job;

/** A host that is attached through the connector, from its first socket until it is given up. */
public final class LiveClient implements Client {
  private final String id;
  private final String session;
  private final HostInfo host;
  private final Duration grace;
  private final Consumer<LiveClient> onGone;

  /** Whoever finds it idle does the work, which saves each call two hand-offs between threads. */
  private final Executor serial =
      new SerializedExecutor() {
        @Override
        protected void onError(Runnable task, Throwable fault) {
          Thread thread = Thread.currentThread();
          thread.getUncaughtExceptionHandler().uncaughtException(thread, fault);
        }
      };

  private final Channel channel = new Channel();
  private final RemoteJobs jobs = new RemoteJobs(channel, serial);
  private volatile boolean approved;
  private long attachments;
  private boolean over;

  LiveClient(
      String id, String session, HostInfo host, Duration grace, Consumer<LiveClient> onGone) {
    this.id = id;
    this.session = session;
    this.host = host;
    this.grace = grace;
    this.onGone = onGone;
  }

  public HostInfo host() {
    return host;
  }

  public boolean isConnected() {
    return channel.isUp();
  }

  /** Whether the host's owner allows code to run. */
  public boolean isApproved() {
    return approved;
  }

  @Override
  public String id() {
    return id;
  }

  @Override
  public String kind() {
    return host.kind();
  }

  @Override
  public int defaultThreadContext() {
    return host.threadContext();
  }

  @Override
  public Snippet prepare(Snippet snippet) {
    return snippet.withSource(
        new String(Checkpoints.insert(snippet.source().getBytes(UTF_8)), UTF_8));
  }

  @Override
  public CompletableFuture<RunReport> run(
      Job job, Snippet snippet, long deadline, boolean killOnTimeout) {
    return run(job, snippet, deadline, killOnTimeout, null);
  }

  /** With a label, what the job does until it ends or times out is one step of the host's undo. */
  public CompletableFuture<RunReport> run(
      Job job, Snippet snippet, long deadline, boolean killOnTimeout, @Nullable String undoLabel) {
    ObjectNode request = Wire.message("run").put("source", snippet.source());
    if (undoLabel != null) {
      request.put("undoLabel", undoLabel);
    }
    return await(new RemoteJob(job, request), deadline, killOnTimeout);
  }

  /** A message is a resumption cycle of its own, so spawning and deferring come to the same. */
  @Override
  public void defer(Job job, Snippet snippet, DeferMode mode, double delaySeconds) {
    RemoteJob remote = new RemoteJob(job, Wire.message("run").put("source", snippet.source()));
    if (mode == DeferMode.DELAY) {
      long nanos = Math.min((long) (delaySeconds * 1e9), Long.MAX_VALUE / 2);
      remote.countDown("delaySeconds", System.nanoTime() + nanos);
    }
    serial.execute(() -> jobs.accept(remote));
  }

  @Override
  public CompletableFuture<AssertionReport> check(
      Job job, List<Assertion> assertions, long retryUntil, long deadline) {
    ObjectNode request = Wire.message("run");
    ArrayNode list = request.putArray("assertions");
    for (Assertion assertion : assertions) {
      ObjectNode entry = list.addObject().put("actual", assertion.actual().source());
      Snippet expected = assertion.expected();
      if (expected != null) {
        entry.put("expected", expected.source());
      }
    }
    RemoteJob remote = new RemoteJob(job, request);
    remote.countDown("retrySeconds", retryUntil);
    return await(remote, deadline, true)
        .thenApply(ended -> AssertionReport.of(remote.results(), assertions.size(), job, ended));
  }

  @Override
  public CompletableFuture<Activity> inspect(Job job) {
    return ask(() -> jobs.inspect(job));
  }

  @Override
  public Runnable watch(Job job) {
    // A host's clock cannot be hurried.
    return () -> {};
  }

  @Override
  public CompletableFuture<Activity> cancel(Job job, String reason) {
    return ask(() -> jobs.cancel(job, reason));
  }

  @Override
  public CompletableFuture<Integer> reset() {
    return CompletableFuture.supplyAsync(
        () -> {
          channel.send(Wire.message("reset"));
          return jobs.cancelAll("its client was reset");
        },
        serial);
  }

  @Override
  public void close() {
    serial.execute(() -> end("its client was closed", !channel.isUp()));
  }

  /** Goes on over a socket that has passed the handshake. */
  void attach(Channel.Socket socket, long acknowledged, boolean approvedNow) {
    serial.execute(
        () -> {
          if (over) {
            socket.close();
            return;
          }
          attachments++;
          approved = approvedNow;
          socket.send(
              Wire.message("welcome")
                  .put("session", session)
                  .put("ack", channel.received())
                  .toString());
          channel.resume(socket, acknowledged);
        });
  }

  /** Takes a frame, and then runs {@code readOn}, so that a host cannot outrun its client. */
  void onFrame(Channel.Socket socket, JsonNode frame, Runnable readOn) {
    serial.execute(
        () -> {
          try {
            if (channel.uses(socket) && channel.receive(frame)) {
              onMessage(frame);
            }
            // A host with no job has nothing to say next, and need not be woken.
            if (!jobs.isEmpty() || !frame.has("seq")) {
              channel.answer();
            }
          } catch (JacksonException | IllegalArgumentException _) {
            onGarbage(socket);
          }
          readOn.run();
        });
  }

  /** The host would send the same again after a reconnect, so this ends its session. */
  void onGarbage(Channel.Socket socket) {
    serial.execute(
        () -> {
          if (channel.uses(socket)) {
            end("its host sent a message that is malformed or too long", true);
          }
        });
  }

  void onClosed(Channel.Socket socket) {
    serial.execute(
        () -> {
          if (channel.uses(socket)) {
            channel.disconnect();
            long last = attachments;
            CompletableFuture.delayedExecutor(grace.toNanos(), TimeUnit.NANOSECONDS, serial)
                .execute(() -> giveUpUnlessBackSince(last));
          }
        });
  }

  private void onMessage(JsonNode message) {
    switch (message.required("type").asString()) {
      case "ready" -> jobs.onReady();
      case "report" -> jobs.onReport(message);
      case "stuck" -> jobs.onStuck(message);
      case "activity" -> jobs.onActivity(message);
      case "approval" -> approved = message.required("approved").booleanValue();
      case "bye" -> end("its host went away", true);
      default -> throw new IllegalArgumentException("unknown type");
    }
  }

  private void giveUpUnlessBackSince(long attachment) {
    if (attachments == attachment) {
      end("its host went away", true);
    }
  }

  private void end(String reason, boolean lost) {
    if (!over) {
      over = true;
      onGone.accept(this);
      channel.send(Wire.message("bye"));
      channel.disconnect();
      jobs.end(reason, lost);
    }
  }

  private CompletableFuture<RunReport> await(RemoteJob remote, long deadline, boolean kills) {
    CompletableFuture<RunReport> report = remote.awaitUntil(deadline, kills);
    serial.execute(() -> jobs.accept(remote));
    return report;
  }

  private <T> CompletableFuture<T> ask(Supplier<CompletableFuture<T>> question) {
    return CompletableFuture.completedFuture(question).thenComposeAsync(Supplier::get, serial);
  }
}
