package warden.server.dashboard;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import warden.server.jobs.Job;
import warden.server.jobs.JobLimits;
import warden.server.jobs.JobOrigin;
import warden.server.jobs.JobRegistry;

class JobSourcesTest {
  private static final String LONGEST = "x".repeat(JobSources.LONGEST_CHARS);

  private final JobRegistry jobs = new JobRegistry("test", JobLimits.DEFAULT);
  private final JobSources sources = new JobSources(jobs);

  @Test
  void cutsALongSource() {
    assertEquals(new JobSources.Source(LONGEST, false), sources.find(start(LONGEST).id()));
    assertEquals(new JobSources.Source(LONGEST, true), sources.find(start(LONGEST + "y").id()));
  }

  @Test
  void dropsFinishedJobsBeforeLiveOnes() {
    Job live = start("task.wait(1e9)");
    Job finished = start("return");
    finished.markSettled();
    for (int i = 0; i < 100; i++) {
      start(LONGEST).markSettled();
    }
    assertNotNull(sources.find(live.id()));
    assertNull(sources.find(finished.id()));
  }

  @Test
  void staysBoundedWhenAllJobsAreLive() {
    List<Job> all = Stream.generate(() -> start(LONGEST)).limit(100).toList();
    long kept = all.stream().map(job -> sources.find(job.id())).filter(Objects::nonNull).count();
    assertTrue(kept * LONGEST.length() <= JobSources.TOTAL_CHARS);
    assertNotNull(sources.find(all.getLast().id()));
  }

  private Job start(String source) {
    Job job = jobs.create(new JobOrigin("run-deferred", "embedded", null, "", 5));
    sources.keep(job, source);
    return job;
  }
}
