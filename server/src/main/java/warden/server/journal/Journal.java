package warden.server.journal;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import warden.roblox.project.FileErrors;
import warden.server.home.Home;
import warden.server.jobs.Job;
import warden.server.jobs.JobId;
import warden.server.jobs.JobOrigin;
import warden.server.jobs.JobRegistry;
import warden.server.jobs.JobState;
import warden.server.jobs.Outcome;
import warden.server.jobs.Receipt;

/** Makes jobs with receipts, records them, and recalls those of any server on the same home. */
public final class Journal implements AutoCloseable {
  /**
   * What a journal keeps.
   *
   * @param writes false to record nothing; what is there can still be read
   * @param totalBytes for the files of all servers together
   * @param outcomeChars of a result or an error
   */
  public record Settings(boolean writes, long totalBytes, int outcomeChars) {
    public static final long DEFAULT_BYTES = 256L << 20;
  }

  /**
   * A client's thread writes an outcome up to this size itself, which is quicker than a hand-off.
   */
  private static final int INLINE_CHARS = 2048;

  private static final Duration TIME_TO_FINISH = Duration.ofMillis(200);

  private final JobRegistry jobs;
  private final Settings settings;
  private final Folder folder;
  private final Retention retention;
  private final Appender appender;
  private final Object numbering = new Object();

  /** One thread, so that a lookup sees every outcome that was handed over before it. */
  private final ExecutorService worker =
      Executors.newSingleThreadExecutor(Thread.ofPlatform().name("journal").daemon().factory());

  private volatile boolean shuttingDown;

  public Journal(Home home, JobRegistry jobs, Settings settings) {
    this(home, jobs, settings, Appender.FILES);
  }

  Journal(Home home, JobRegistry jobs, Settings settings, Appender.Opener opener) {
    this.jobs = jobs;
    this.settings = settings;
    this.folder = new Folder(home);
    this.retention = new Retention(folder, settings.totalBytes());
    this.appender = new Appender(folder, opener, retention.fileBytes(), () -> later(this::prune));
    // Finding the algorithm takes a while, which the first call should not have to wait for.
    later(() -> Sha256.of(""));
  }

  /** A new job, whose record has reached the system unless its receipt says otherwise. */
  public Job accept(JobOrigin origin, String source, String approval) {
    String digest = Sha256.of(source);
    synchronized (numbering) {
      Job job = jobs.create(origin);
      Receipt receipt =
          new Receipt(
              job.id(),
              origin.tool(),
              origin.client(),
              digest,
              origin.threadContext(),
              approval,
              Timestamps.of(job.acceptedAt().toEpochMilli()),
              null);
      if (!settings.writes()) {
        job.setReceipt(receipt.notJournalledBecause("The journal is off (--no-journal)."));
        return job;
      }
      job.setReceipt(receipt);
      try {
        Appender.Segment segment =
            appender.begin(job.parsedId(), Records.accepted(receipt, origin.name(), source));
        CompletableFuture<Boolean> recorded = job.expectRecord();
        var _ = job.ended().thenRun(() -> recordEnd(job, segment, recorded));
      } catch (IOException failure) {
        noteFailure(job, "The job", failure);
      }
      return job;
    }
  }

  /** Looks a job up off the caller's thread. It may fail with a {@link JournalFailure}. */
  public CompletableFuture<Optional<RecalledJob>> recall(String jobId) {
    JobId id = JobId.parse(jobId);
    return id == null
        ? CompletableFuture.completedFuture(Optional.empty())
        : CompletableFuture.supplyAsync(() -> read(id), worker);
  }

  /** Jobs that are cancelled from now on were cut off, and so will be recalled as lost. */
  public void beginShutdown() {
    shuttingDown = true;
  }

  /** Waits a moment for the records that are on their way, and lets go of the files. */
  @Override
  public void close() {
    CompletableFuture.supplyAsync(this::closeFiles, worker)
        .completeOnTimeout(false, TIME_TO_FINISH.toNanos(), TimeUnit.NANOSECONDS)
        .join();
  }

  private void recordEnd(Job job, Appender.Segment segment, CompletableFuture<Boolean> recorded) {
    Outcome outcome = job.outcome();
    boolean cutOff = shuttingDown && job.state() == JobState.CANCELLED;
    boolean small = outcome == null || outcome.bytes() <= INLINE_CHARS;
    if (cutOff || (small && writeEnd(job, segment, false))) {
      recorded.complete(true);
    } else {
      later(() -> recorded.complete(writeEnd(job, segment, true)));
    }
  }

  /** False if it has to be tried again, by a thread that may wait. */
  private boolean writeEnd(Job job, Appender.Segment segment, boolean mayWait) {
    byte[] record = Records.ended(job, settings.outcomeChars());
    try {
      if (!mayWait) {
        return appender.tryAppend(segment, record);
      }
      appender.append(segment, record);
    } catch (IOException failure) {
      noteFailure(job, "Its outcome", failure);
    }
    return true;
  }

  private static void noteFailure(Job job, String what, IOException failure) {
    Receipt receipt = job.receipt();
    if (receipt != null) {
      job.setReceipt(
          receipt.notJournalledBecause(
              what + " could not be written to $WARDEN_HOME: " + FileErrors.describe(failure)));
    }
  }

  private Optional<RecalledJob> read(JobId id) {
    try {
      // The lock comes first: a server that is found gone has written all that it ever will.
      boolean onOtherServer =
          !id.prefix().equals(jobs.idPrefix()) && ServerLock.isHeld(folder, id.prefix());
      Path file = folder.recordsOf(id);
      return Optional.ofNullable(
          file == null ? null : Records.find(file, id.toString(), onOtherServer));
    } catch (NoSuchFileException pruned) {
      return Optional.empty();
    } catch (IOException failure) {
      throw new JournalFailure(FileErrors.describe(failure));
    }
  }

  private void prune() {
    try {
      retention.prune();
    } catch (IOException failure) {
      warn("Old journal files could not be deleted", failure);
    }
  }

  private boolean closeFiles() {
    try {
      appender.close();
    } catch (IOException failure) {
      warn("The journal could not be closed", failure);
    }
    return true;
  }

  private void later(Runnable task) {
    worker.execute(task);
  }

  private static void warn(String problem, IOException failure) {
    System.err.println("warden: " + problem + ": " + FileErrors.describe(failure));
  }
}
