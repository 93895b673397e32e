package warden.server.jobs;

import java.time.Instant;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** One snippet and all that it starts. Its client writes this record, and tools read it. */
public final class Job {
  /** How long a reply waits for the journal, which is long only if the disk is in trouble. */
  private static final long RECORD_MILLIS = 250;

  private static final CompletableFuture<Boolean> DONE = CompletableFuture.completedFuture(true);

  private final JobId parsedId;
  private final String id;
  private final JobOrigin origin;
  private final Instant acceptedAt = Instant.now();
  private final JobRegistry registry;
  private final OutputLog output;
  private final CompletableFuture<Job> ended = new CompletableFuture<>();
  private final CompletableFuture<Boolean> admitted = new CompletableFuture<>();
  private final Set<CompletableFuture<Boolean>> waits =
      Collections.newSetFromMap(new IdentityHashMap<>(1));
  private volatile CompletableFuture<Boolean> recorded = DONE;
  private volatile @Nullable Receipt receipt;
  private volatile JobState state = JobState.QUEUED;
  private volatile @Nullable Outcome outcome;
  private volatile @Nullable String cancelReason;
  private volatile boolean live = true;
  private volatile long settledAtMillis;
  private volatile boolean preempted;
  private volatile List<String> reloaded = List.of();
  private volatile long cpuNanos;
  private final AtomicInteger childErrors = new AtomicInteger();

  Job(JobId id, JobOrigin origin, JobRegistry registry) {
    this.parsedId = id;
    this.id = id.toString();
    this.origin = origin;
    this.registry = registry;
    this.output = new OutputLog(registry.limits().outputBytes());
  }

  public String id() {
    return id;
  }

  public JobId parsedId() {
    return parsedId;
  }

  /** Null for a script on the command line. */
  public @Nullable Receipt receipt() {
    return receipt;
  }

  public void setReceipt(Receipt newReceipt) {
    receipt = newReceipt;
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

  /**
   * Like {@link #ended}, for a caller that may give up, which it does by completing {@code wait}.
   *
   * @return completes after the job has forgotten the wait
   */
  @SuppressWarnings("UndefinedEquals") // The set compares by identity.
  public CompletableFuture<Boolean> endedOr(CompletableFuture<Boolean> wait) {
    boolean hasEnded;
    synchronized (waits) {
      hasEnded = ended.isDone();
      waits.add(wait);
    }
    if (hasEnded) {
      wait.complete(true);
    }
    return wait.whenComplete(
        (_, _) -> {
          synchronized (waits) {
            waits.remove(wait);
          }
        });
  }

  public int waitCount() {
    synchronized (waits) {
      return waits.size();
    }
  }

  /** Completes when its client has taken it out of the queue, to start it or to drop it. */
  public CompletableFuture<Boolean> admitted() {
    return admitted;
  }

  /** Says that its end will be journalled, and gives what to complete then. */
  public CompletableFuture<Boolean> expectRecord() {
    CompletableFuture<Boolean> expected = new CompletableFuture<>();
    recorded = expected;
    return expected;
  }

  /** Completes when an end that it has had is journalled, so that no reply outruns the journal. */
  public CompletableFuture<Boolean> whenRecorded() {
    return recorded.isDone() || !state.hasEnded()
        ? DONE
        : recorded.copy().completeOnTimeout(false, RECORD_MILLIS, TimeUnit.MILLISECONDS);
  }

  /** Whether any of its threads or connections remain. */
  public boolean isLive() {
    return live;
  }

  /** When the last of it ended, or null while it is live. */
  public @Nullable Instant settledAt() {
    return live ? null : Instant.ofEpochMilli(settledAtMillis);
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

  public void markAdmitted() {
    admitted.complete(true);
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

  public void countChildErrors(int more) {
    childErrors.addAndGet(more);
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

  /** Its host went away, so any part of it may have run. */
  public void markLost(String reason) {
    if (!state.hasEnded()) {
      cancelReason = reason;
      settle();
      end(JobState.LOST);
      registry.retire(this);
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
      settle();
      registry.retire(this);
    }
  }

  long bytes() {
    Outcome result = outcome;
    return output.bytes() + (result == null ? 0 : result.bytes());
  }

  private void settle() {
    settledAtMillis = System.currentTimeMillis();
    live = false;
  }

  private void end(JobState last) {
    state = last;
    ended.complete(this);
    markAdmitted();
    List<CompletableFuture<Boolean>> waiting;
    synchronized (waits) {
      waiting = List.copyOf(waits);
    }
    for (CompletableFuture<Boolean> wait : waiting) {
      wait.complete(true);
    }
  }
}
