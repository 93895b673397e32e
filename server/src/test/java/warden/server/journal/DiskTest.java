package warden.server.journal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static warden.server.Expect.assertMentions;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import warden.server.home.Home;
import warden.server.jobs.EncodedValue;
import warden.server.jobs.Job;
import warden.server.jobs.JobId;
import warden.server.jobs.JobLimits;
import warden.server.jobs.JobOrigin;
import warden.server.jobs.JobRegistry;
import warden.server.jobs.JobState;
import warden.server.jobs.Outcome;

/** The journal's files: their size in all, and a disk that fills up. */
class DiskTest {
  private static final int LIMIT = 1 << 20;
  private static final String SOURCE = "-".repeat(10_000);

  @TempDir private Path folder;
  private final AtomicBoolean full = new AtomicBoolean();

  @Test
  void aFullDiskIsNotedInTheReceiptAndHarmsNoLaterRecord() {
    try (Journal journal = open()) {
      Job begun = accept(journal);
      full.set(true);
      Job refused = accept(journal);
      finish(begun);
      full.set(false);
      Job later = finish(accept(journal));

      assertMentions(refused.receipt().notJournalled(), "The job", "No space left");
      assertMentions(begun.receipt().notJournalled(), "Its outcome", "No space left");
      assertNull(stateOf(journal, refused));
      assertEquals(JobState.LOST, stateOf(journal, begun));
      assertEquals(JobState.COMPLETED, stateOf(journal, later));
    }
  }

  @Test
  void oneLongLivedServerDropsItsOldestFiles() throws IOException {
    try (Journal journal = open()) {
      Job outlasting = accept(journal);
      List<Job> jobs = fill(journal, 300);
      finish(outlasting);

      assertNull(stateOf(journal, jobs.getFirst()));
      assertNull(stateOf(journal, outlasting));
      for (Job recent : jobs.subList(230, 300)) {
        assertEquals(JobState.COMPLETED, stateOf(journal, recent));
      }
      assertTrue(bytesOnDisk() <= LIMIT, bytesOnDisk() + " bytes");
    }
  }

  @Test
  void anOutcomeIsFoundHoweverManyFilesLaterItCame() {
    try (Journal journal = open()) {
      Job slow = accept(journal);
      fill(journal, 30);
      assertEquals(JobState.COMPLETED, stateOf(journal, finish(slow)));
    }
  }

  @Test
  void filesOfServersThatAreGoneGoFirstAndThoseInUseStay() throws IOException {
    Job gone;
    try (Journal journal = open()) {
      gone = finish(accept(journal));
    }
    Path staleLock = Files.createFile(folder.resolve("journal/killed.lock"));
    Files.setLastModifiedTime(staleLock, FileTime.fromMillis(0));
    Path notOurs = Files.createFile(folder.resolve("journal/notes.jsonl"));
    try (Journal quiet = open();
        Journal busy = open()) {
      Job running = accept(quiet);
      fill(busy, 150);

      assertNull(stateOf(busy, gone));
      assertEquals(JobState.RUNNING, stateOf(busy, running));
      assertFalse(Files.exists(staleLock));
      assertTrue(Files.exists(notOurs));
    }
  }

  /** While the disk is full, half of each write gets through. */
  private Journal open() {
    Appender.Opener opener =
        file ->
            new FilterOutputStream(Appender.FILES.open(file)) {
              @Override
              public void write(byte[] bytes, int offset, int length) throws IOException {
                out.write(bytes, offset, full.get() ? length / 2 : length);
                if (full.get()) {
                  throw new IOException("No space left on device");
                }
              }
            };
    JobRegistry jobs = new JobRegistry(JobId.newPrefix(), JobLimits.DEFAULT);
    return new Journal(new Home(folder), jobs, new Journal.Settings(true, LIMIT, 100), opener);
  }

  private static List<Job> fill(Journal journal, int count) {
    return Stream.generate(() -> finish(accept(journal))).limit(count).toList();
  }

  private static Job accept(Journal journal) {
    return journal.accept(new JobOrigin("t", "c", null, "", 5), SOURCE, "test");
  }

  private static Job finish(Job job) {
    job.finish(new Outcome.Returned(new EncodedValue(1L, "number", false, false), 1));
    job.whenRecorded().join();
    return job;
  }

  private static JobState stateOf(Journal journal, Job job) {
    return journal.recall(job.id()).join().map(RecalledJob::state).orElse(null);
  }

  private long bytesOnDisk() throws IOException {
    try (Stream<Path> files = Files.list(folder.resolve("journal"))) {
      return files.mapToLong(file -> file.toFile().length()).sum();
    }
  }
}
