package warden.server.jobs;

import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** One snippet and all that it starts. Its client writes this record, and tools read it. */
public final class Job {
  private final String id;
  private final JobOrigin origin;
  private final Instant acceptedAt = Instant.now();
  private final JobRegistry registry;
  private final OutputLog output;
  private final CompletableFuture<Job> ended = new CompletableFuture<>();
  private volatile JobState state = JobState.QUEUED;
  private volatile @Nullable Outcome outcome;
  private volatile @Nullable String cancelReason;
  private volatile boolean live = true;
  private volatile boolean preempted;
  private volatile List<String> reloaded = List.of();
  private volatile long cpuNanos;
  private final AtomicInteger childErrors = new AtomicInteger();

  Job(String id, JobOrigin origin, JobRegistry registry) {
    this.id = id;
    this.origin = origin;
    this.registry = registry;
    this.output = new OutputLog(registry.limits().outputBytes());
  }

  public String id() {
    return id;
  }

  public JobOrigin origin() {
    return origin;
  }

  public Instant acceptedAt() {
    return acceptedAt;
  }

  public JobLimits limits() {
    return registry.limits();
  }

  public OutputLog output() {
    return output;
  }

  public JobState state() {
    return state;
  }

  /** Set before the state becomes completed or failed. */
  public @Nullable Outcome outcome() {
    return outcome;
  }

  /** Why all that the job owned was stopped, if it was; that can happen after it completed. */
  public @Nullable String cancelReason() {
    return cancelReason;
  }

  /** Completes, on the client's thread, when the main thread has ended in any way. */
  public CompletableFuture<Job> ended() {
    return ended;
  }

  /** Whether any of its threads or connections remain. */
  public boolean isLive() {
    return live;
  }

  /** Whether it ever ran past its budget and was set aside. */
  public boolean wasPreempted() {
    return preempted;
  }

  public int childErrors() {
    return childErrors.get();
  }

  /** The time that it ran, as of its last yield or inspection. */
  public long cpuNanos() {
    return cpuNanos;
  }

  /** The modules that had changed on disk when it started, with those that depend on them. */
  public List<String> reloaded() {
    return reloaded;
  }

  public void setReloaded(List<String> modules) {
    reloaded = modules;
  }

  public void markStarted() {
    state = JobState.RUNNING;
  }

  public void markPreempted() {
    preempted = true;
  }

  public void setCpuNanos(long nanos) {
    cpuNanos = nanos;
  }

  public void countChildError() {
    childErrors.incrementAndGet();
  }

  /** Records the end of the main thread, unless that has ended already. */
  public void finish(Outcome result) {
    if (!state.hasEnded()) {
      outcome = result;
      end(result instanceof Outcome.Failed ? JobState.FAILED : JobState.COMPLETED);
    }
  }

  public void markCancelled(String reason) {
    if (live && cancelReason == null) {
      cancelReason = reason;
    }
    if (!state.hasEnded()) {
      end(JobState.CANCELLED);
    }
  }

  /** A script closed the main thread. The job's other threads go on. */
  public void markMainClosed() {
    if (!state.hasEnded()) {
      cancelReason = "a script closed its main thread";
      end(JobState.CANCELLED);
    }
  }

  /** Records that nothing of it remains, so that it may be forgotten one day. */
  public void markSettled() {
    if (live) {
      live = false;
      registry.retire(this);
    }
  }

  long bytes() {
    Outcome result = outcome;
    return origin.source().length() + output.bytes() + (result == null ? 0 : result.bytes());
  }

  private void end(JobState last) {
    state = last;
    ended.complete(this);
  }
}
